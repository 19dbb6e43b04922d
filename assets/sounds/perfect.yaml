# An empty board.
tempo: 900
parts:
  - instrument: bell
    volume: 20
    echo: 35
    notes: C5 E5 G5 C6 E6 G6 C7:8
  - instrument: strings
    volume: 13
    notes: C4+G4+E5:12
