name: the piece goes along to the other well, and the first keeps its blocks
mode: twins
queue: OOI
steps: wall_left hard swap wall_right hard swap
expect:
  board: ["OO......", "OO......"]
  piece: { name: I }
---
name: garbage rises only in the well that is left alone
mode: twins
options: { patience: 1 }
queue: O
steps: hard
expect:
  board: ["...OO...", "...OO..."]
  sounds: [drop, garbage]
---
name: a well that is never visited overflows
mode: twins
options: { patience: 1 }
mods: [tidy]
files: { tidy.lua: 'when("piece locks", function() game.board:clear() end)' }
steps: hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard
expect: { over: lost, pieces: 19 }
---
name: a clear in the other well pays double
mode: twins
options: { scoring: simple }
queue: IIOIIO
steps: wall_left hard wall_right hard hard swap wall_left hard wall_right hard
expect:
  locks: [{ points: 0 }, { points: 4 }, { points: 0 }, { points: 0 }, { points: 8 }]
