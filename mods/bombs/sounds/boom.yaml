tempo: 600
parts:
  - { instrument: drum, volume: 60, notes: "A1:3" }
  - { instrument: noise, volume: 30, notes: "A4>A2:5" }
