# A gentle way down.
tempo: 280
parts:
  - instrument: piano
    volume: 34
    echo: 20
    notes: E5 C5 B4 A4:5
  - instrument: strings
    volume: 16
    notes: D3+F3:3 A2+E3:5
