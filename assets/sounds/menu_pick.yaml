# A small yes.
tempo: 1000
instrument: marimba
volume: 24
notes: E5 A5:2
