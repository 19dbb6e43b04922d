# Time winds down.
tempo: 300
parts:
  - { instrument: strings, volume: 35, notes: "A5>A3:4" }
  - { instrument: bell, volume: 25, echo: 50, notes: "rest:2 A4+E5:3" }
