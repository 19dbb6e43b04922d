name: tapping to the wall is a fault
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: O
steps: left left left left hard
expect: { log: ["4\tHold left, drop"] }
---
name: a held move to the wall counts one
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: O
steps: +left 400ms -left hard
expect: { log: [], pieces: 1 }
---
name: to the wall and one back counts two
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: OO
steps: +left 400ms -left right hard left left left hard
expect: { log: ["3\tHold left, tap right, drop"] }
---
name: three turns are two too many
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: T
steps: cw cw cw hard
expect: { log: ["3\tTurn left, drop"] }
---
name: an upright S needs no move if it turns the other way
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: S
steps: cw left hard
expect: { log: ["2\tTurn left, drop"] }
---
name: two turns are as good as a half turn
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: TT
steps: cw cw hard flip hard
expect: { log: [] }
---
name: unless half turns are asked for
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
options: { half_turns: true }
queue: T
steps: cw cw hard
expect: { log: ["2\tHalf turn, drop"] }
---
name: a key held over from the piece before counts one
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: OO
steps: +left 400ms hard 400ms -left right left hard
expect: { log: ["3\tHold left, drop"] }
---
name: a hold starts the count again
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
queue: TI
steps: left right hold hard
expect: { log: [] }
---
name: a tuck is not judged
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
board: "###....... .......... .........."
queue: O
steps: sonic left left left left hard
expect: { log: [], locks: [{ cells: [[1, 1], [1, 2], [2, 1], [2, 2]] }] }
---
name: with retry the piece comes back
mode: finesse
mods: [coach]
files: { coach.lua: 'when("finesse fault", print)' }
options: { retry: true }
queue: TI
steps: left right hard hard
expect: { log: ["2\tDrop"], pieces: 1, piece: { name: I } }
