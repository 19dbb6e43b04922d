# Three, two, one.
tempo: 300
instrument: marimba
volume: 42
notes: A4
