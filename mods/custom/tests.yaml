name: the fall delay is the player's
mode: custom
options: { fall_delay: 0.1 }
queue: O
steps: 1s
expect: { piece: { cells: [[5, 10], [5, 11], [6, 10], [6, 11]] } }
---
name: with no gravity a piece neither falls nor locks
mode: custom
options: { gravity: false }
steps: 60s sonic 60s
expect: { pieces: 0 }
---
name: progressive gravity is 786 ms a row after ten lines
mode: custom
options: { progressive: true }
mods: [later]
files: { later.lua: 'when("game starts", function() game.lines = 10 print(("%.4f"):format(ask("gravity"))) end)' }
expect: { log: ["0.7863"] }
---
name: a time limit can lose
mode: custom
options: { limit: time, seconds: 5, result: lose }
steps: 9s
expect: { over: lost, time_ms: 5000 }
---
name: a limit on pieces wins
mode: custom
options: { limit: pieces, pieces: 2 }
steps: hard hard hard
expect: { over: won, pieces: 2 }
---
name: a limit on lines wins, on a small drawn board
mode: custom
options: { limit: lines, lines: 1, width: 6, height: 8, board: "T..... / #....#" }
queue: I
steps: hard
expect: { over: won, board: [T.....], locks: [{ cells: [[2, 1], [3, 1], [4, 1], [5, 1]] }] }
---
name: a limit on points counts a perfect single as 4
mode: custom
options: { limit: points, points: 4, width: 4 }
queue: I
steps: hard
expect: { over: won, score: 4 }
---
name: the starting board may be a fumen
mode: custom
options: { board: "v115@9gF8DeF8DeF8DeF8NeAgH" }
expect: { board: ["######....", "######....", "######....", "######...."] }
---
name: a row of the wrong length is named
mode: custom
options: { board: "########.. / ###." }
expect: { errors: ['the option "board" does not fit: its row 2 has 4 cells, but the board is 10 wide'] }
---
name: a stray sign is named
mode: custom
options: { board: "#####*####" }
expect: { errors: ['its row 1 has "*"'] }
