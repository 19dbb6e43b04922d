# A thump, with a knock on top for small speakers.
tempo: 600
parts:
  - instrument: drum
    volume: 50
    notes: A2
  - instrument: tap
    volume: 18
    notes: E4
  - instrument: noise
    volume: 8
    notes: A5:0.3
