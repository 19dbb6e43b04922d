# And go.
tempo: 200
instrument: marimba
volume: 26
notes: A4+E5+A5
