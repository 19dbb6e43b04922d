# A pop, and a run up the chord.
tempo: 1100
parts:
  - instrument: beep
    volume: 24
    notes: A4>A5:0.6
  - instrument: bell
    volume: 22
    echo: 25
    notes: A5 C6 E6 A6:5
  - instrument: harp
    volume: 16
    notes: A3+E4+A4:6
