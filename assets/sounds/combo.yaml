# Two quick steps up, just after the clear.
tempo: 1000
instrument: marimba
volume: 28
notes: rest E6 G6:2
