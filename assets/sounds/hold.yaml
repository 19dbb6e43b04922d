# A scuff.
tempo: 600
parts:
  - instrument: noise
    volume: 26
    notes: A5>A7
  - instrument: tap
    volume: 12
    notes: E5
