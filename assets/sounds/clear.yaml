# A pop, and a sparkle after it.
tempo: 1200
parts:
  - instrument: beep
    volume: 28
    notes: A4>A5:0.6
  - instrument: marimba
    volume: 32
    echo: 15
    notes: rest:0.5 A5 E6:3
