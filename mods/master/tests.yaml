name: a piece lands at once, and locks after half a second
mode: master
queue: O
steps: 600ms
expect: { locks: [{ time_ms: 500, cells: [[5, 1], [5, 2], [6, 1], [6, 2]] }] }
---
name: the last ten lines have 360 ms to lock
mode: master
mods: [late]
files: { late.lua: 'when("game starts", function() game.lines = 149 end)' }
steps: 400ms
expect: { locks: [{ time_ms: 360 }] }
---
name: line 150 wins, and a single scores 1
mode: master
mods: [late]
files: { late.lua: 'when("game starts", function() game.lines = 149 end)' }
board: "#......... ###....###"
queue: I
steps: hard
expect: { over: won, lines: 150, score: 1 }
---
name: stalling is capped at ten lock delays
mode: master
queue: O
steps: 450ms left 450ms right 450ms left 450ms right 450ms left 450ms right 450ms left 450ms right 450ms left 450ms right
  450ms left 100ms
expect: { locks: [{ time_ms: 5000 }] }
