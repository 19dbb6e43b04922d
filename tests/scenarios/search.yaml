name: an empty board has 17 placements for I, 9 for O and 34 for T
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      print(#placements("I"), #placements("O"), #placements("T"))
      print(placements("O")[1].cells)
    end)
expect:
  log: ["17\t9\t34", "{{x = 1, y = 1}, {x = 1, y = 2}, {x = 2, y = 1}, {x = 2, y = 2}}"]
---
name: a script finds a T-spin double and the presses that make it
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function()
      for _, placement in ipairs(placements("T", nil, { ends_in_turn = true })) do
        if placement.facing == "down" and placement.y == 1 then
          print(placement.x, inputs_to("T", placement.cells, nil, { from_here = true }))
        end
      end
    end)
board: |
  ####......
  ###...####
  ####.#####
queue: T
expect:
  log: ["4\t{cw, sonic, cw}"]
---
name: a search obeys the board, the buttons and the gravity that it is given
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local at_wall = placements("O")[1].cells
      print(inputs_to("O", at_wall), inputs_to("O", at_wall, nil, { buttons = { "left", "right" } }))
      local walled = game.board:copy()
      for y = 1, 5 do walled:set(3, y, "X") end
      print(#placements("O", walled), #placements("O", walled, { instant_gravity = true }))
      print(inputs_to("O", at_wall, walled, { instant_gravity = true }), game.board.top)
    end)
expect:
  log: ["{wall_left}\t{left, left, left, left}", "9\t6", "nil\t0"]
---
name: a search for an unknown piece names the choices
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() placements("Q") end)
expect:
  errors: ['probe.lua:1: there is no piece called "Q"']
---
name: searching counts against the limit on work
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local huge = new_board { width = 64, height = 64 }
      while true do inputs_to("T", { { x = 1, y = 1 } }, huge) end
    end)
expect:
  errors: [time limit]
---
name: a misspelt bot hint is an error in the file that gave it
mods: [probe]
files:
  probe.lua: |
    rule("bot hints", { weights = { hole = -1 } })
expect:
  errors: ['probe.lua:1: there is no weight called "hole". Did you mean "holes"?']
