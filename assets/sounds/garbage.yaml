# A rumble from below.
tempo: 600
parts:
  - instrument: drum
    volume: 40
    notes: E2 A2
  - instrument: noise
    volume: 18
    notes: A3>A4:2
