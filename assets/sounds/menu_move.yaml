# A tick.
tempo: 1500
instrument: tap
volume: 14
notes: E5
