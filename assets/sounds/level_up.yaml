# Ding, ding.
tempo: 420
instrument: bell
volume: 36
echo: 20
notes: E6 A6:3
