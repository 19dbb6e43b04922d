version: 1
won:
- marathon
all_unlocked: false
human:
  started: 12
  finished: 9
  won: 2
  time: 1830500ms
  pieces: 2410
  lines: 902
  points: 640200
  keys: 8021
  tallies:
    Quad: 61
bot:
  started: 1
demos:
- table:
    mode: tumbler
    options:
      board: pebble
  best: 4200
  totals:
    started: 1
