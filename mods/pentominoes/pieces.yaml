# Each piece turns about the middle of its drawing. A name with ' is the mirror image of the one without.
I5:  { color: cyan,   shape: "..... / ..... / ##### / ..... / ....." }
X5:  { color: white,  shape: ".#. / ### / .#." }
T5:  { color: purple, shape: ".#. / .#. / ###" }
U5:  { color: yellow, shape: "#.# / ### / ..." }
V5:  { color: cyan,   shape: "#.. / #.. / ###" }
W5:  { color: brown,  shape: "#.. / ##. / .##" }
L5:  { color: orange, shape: "...# / ####" }
L5': { color: blue,   shape: "#... / ####" }
Y5:  { color: orange, shape: "..#. / ####" }
Y5': { color: blue,   shape: ".#.. / ####" }
N5:  { color: red,    shape: "##.. / .###" }
N5': { color: green,  shape: "..## / ###." }
P5:  { color: yellow, shape: "##. / ### / ..." }
P5': { color: brown,  shape: ".## / ### / ..." }
F5:  { color: purple, shape: "#.. / ### / .#." }
F5': { color: white,  shape: "..# / ### / .#." }
Z5:  { color: red,    shape: "##. / .#. / .##" }
Z5': { color: green,  shape: ".## / .#. / ##." }
