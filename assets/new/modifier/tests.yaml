# Games that are written down. Run them with `moonfall test` and the path of this folder.
name: after a double, the next clear pays twice
mods: [my-mod]
board: |
  #.........
  ####..####
  ####..####
  ####..####
queue: OO
steps: hard hard
expect:
  locks: [{ lines: 2, points: 300 }, { lines: 1, points: 300 }]  # A single and a combo are usually 150.
