# A dink: not now.
tempo: 900
instrument: marimba
volume: 22
notes: Bb5+E6
