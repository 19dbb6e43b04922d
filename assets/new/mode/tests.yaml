# Games that are written down. Run them with `moonfall test` and the path of this folder.
name: two lines are two stars, and win
mode: my-mod
options: { stars: 2 }
board: |
  ####..####
  ####..####
queue: O
steps: hard
expect:
  lines: 2
  over: won
---
name: one line is not enough
mode: my-mod
options: { stars: 2 }
board: |
  ####..####
queue: O
steps: hard
expect:
  lines: 1
  over: null
