---
version: 1
table:
  mode: sprint
name: slow
date: 2026-03-01T18:20:09Z
outcome: won
best: least time
time: 95250ms
score: 9400
lines: 40
pieces: 104
level: 1
goal: 0
keys: 340
tallies:
  Quad: 7
  Triple: 4
pace: 11 9 12 10 8 12 11 10 9 12
seed: 18446744073709551615
replay: sprint-2026-03-01-181833.moonfall
--- { version: 1, table: { mode: sprint }, name: quick, outcome: won, best: least time, time: 61s, score: 0, lines: 40, pieces: 101 }
--- { version: 1, table: { mode: sprint }, name: gave up, outcome: lost, why: forfeit, best: least time, time: 3s, score: 0, lines: 0, pieces: 4 }
--- { version: 1, table: { mode: sprint }, name: undone, outcome: won, best: least time, time: 30s, score: 0, lines: 40, pieces: 100, practice: true }
--- { version: 1, table: { mode: sprint, mods: [mirror], options: { lines: 20 }, scripts: 0a1b2c3d }, name: apart, outcome: won, best: least time, time: 20s, score: 0, lines: 20, pieces: 50 }
--- { version: 1, table: { mode: marathon }, name: high loser, outcome: lost, best: most score, time: 500s, score: 300000, lines: 140, pieces: 370 }
--- { version: 1, table: { mode: marathon }, name: winner, outcome: won, best: most score, time: 600s, score: 200000, lines: 150, pieces: 380 }
