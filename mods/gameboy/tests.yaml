# The Game Boy game. A frame is 16.74 ms, and the logs count frames from 0.
name: frames for a row at each level
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      wait(2)
      for _, level in ipairs { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20 } do
        game.level = level
        print(math.floor(ask("gravity") * 59.73 + 0.5))
      end
    end)
steps: 2s
expect: { log: ["53", "49", "45", "41", "37", "33", "28", "22", "17", "11", "10", "9", "8", "7", "6", "6", "5", "5", "4", "4", "3"] }
---
name: heart mode falls as if ten levels higher
mode: gameboy
options: { heart: true }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      wait(2)
      for _, level in ipairs { 0, 6, 15 } do
        game.level = level
        print(math.floor(ask("gravity") * 59.73 + 0.5))
      end
    end)
steps: 2s
expect: { log: ["10", "5", "3"] }
---
name: a quad that reaches level 10 is paid at level 9
mode: gameboy
options: { level: 9 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.lines, game.goal = 98, game.goal - 98 end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IO
steps: cw right right right right right +down 1s -down
expect: { level: 10, locks: [{ points: 12000 }] }
---
name: level 20 is the last
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.level = 20 end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IO
steps: cw right right right right right +down 1s -down
expect: { level: 20, lines: 4 }
---
name: a held key shifts at once, 23 frames later, then every 9
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() print(math.floor(game.time * 59.73 + 0.5)) end)
queue: O
steps: +left 800ms
expect: { log: ["0", "23", "32", "41"] }
---
name: soft drop is a row every 3 frames, and the next piece comes 2 frames after the lock
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 59.73 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 59.73 + 0.5)) end)
queue: OO
steps: +down 1s
expect: { log: ["0", "45", "47"], score: 15 }
---
name: with a clear it comes 93 frames after
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 59.73 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 59.73 + 0.5)) end)
board: |
  ###....###
queue: IO
steps: +down 2500ms
expect: { log: ["0", "48", "141"] }
---
name: left interrupts a soft drop, which goes on afterwards
mode: gameboy
queue: O
steps: +down +left 200ms -left 110ms
expect: { piece: { cells: [[4, 13], [4, 14], [5, 13], [5, 14]] } }
---
name: the first lock at the spawn place is forgiven
mode: gameboy
board: |
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
queue: OO
steps: 1s
expect: { over: null, pieces: 1 }
---
name: the second is not
mode: gameboy
board: |
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
queue: OO
steps: 2s
expect: { over: lost, pieces: 2 }
---
name: a full row 17 stays
mode: gameboy
board: |
  ###....###
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
  #.#######.
queue: IO
steps: 1s
expect: { lines: 0, pieces: 1 }
---
name: after O and J, the rolls I, L and O give O, because the third is kept
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    local rolls, my = "OJILO", variables { used = 0 }
    rule("random piece", function(usual)
      my.used = my.used + 1
      return my.used <= #rolls and rolls:sub(my.used, my.used) or usual()
    end)
    when("game starts", function() ask("next piece") ask("next piece") print(ask("next piece")) end)
expect: { log: ["O"] }
---
name: after O and J, the rolls I and Z give Z
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    local rolls, my = "OJIZ", variables { used = 0 }
    rule("random piece", function(usual)
      my.used = my.used + 1
      return my.used <= #rolls and rolls:sub(my.used, my.used) or usual()
    end)
    when("game starts", function() ask("next piece") ask("next piece") print(ask("next piece")) end)
expect: { log: ["Z"] }
---
name: after L and Z the first roll is kept
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    local rolls, my = "LZLT", variables { used = 0 }
    rule("random piece", function(usual)
      my.used = my.used + 1
      return my.used <= #rolls and rolls:sub(my.used, my.used) or usual()
    end)
    when("game starts", function() ask("next piece") ask("next piece") print(ask("next piece")) end)
expect: { log: ["L"] }
---
name: modifiers change its points and its gravity
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    rule("points", function(usual, lock) return 2 * usual(lock) end)
    rule("gravity", 0.1)
board: |
  ###....###
queue: IO
steps: 1800ms
expect: { locks: [{ points: 80, time_ms: 1700 }] }
---
name: a reload keeps a soft drop and its points
mode: gameboy
mods: [probe]
files:
  probe.lua: |
    -- Nothing yet.
queue: OO
steps:
  - +down 300ms
  - save: { probe.lua: '-- Saved.' }
  - 600ms
expect: { score: 15, pieces: 1 }
