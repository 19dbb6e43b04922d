# A short fanfare.
tempo: 420
parts:
  - instrument: bell
    volume: 28
    echo: 20
    notes: G5 C6 E6 G6:2 E6 G6:6
  - instrument: piano
    volume: 16
    notes: C3+G3+E4:3 F3+C4+A4:3 C3+G3+E4+C5:6
