# A twirl.
tempo: 1500
instrument: harp
volume: 26
echo: 25
notes: A4 E5 A5 B5 E6:2
