name: the stack stays until its time
mods: [mirror]
options: { flip_every: 2 }
queue: JO
steps: wall_left hard
expect:
  board: ["J.........", "JJJ......."]
---
name: then left and right change places
mods: [mirror]
options: { flip_every: 2 }
queue: JO
steps: wall_left hard hard
expect:
  board: ["....OO...J", "....OO.JJJ"]
