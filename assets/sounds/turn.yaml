# A tap that lifts.
tempo: 1500
instrument: tap
volume: 20
notes: D5>A5
