# A piece settles by itself.
tempo: 900
instrument: tap
volume: 36
notes: A3+E4
