# A soft tap. It is heard more than any other sound, so it is the quietest.
tempo: 1200
instrument: tap
volume: 16
notes: A5
