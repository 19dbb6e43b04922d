name: a bag deals eighteen different pieces of five blocks
mods: [pentominoes, probe]
files:
  probe.lua: |
    when("game starts", function()
      local outlines, count = {}, 0
      for _ = 1, 18 do
        local name, forms = ask("next piece"), {}
        -- The ways that it can lie in the corner tell a shape from its mirror image.
        for _, placement in ipairs(placements(name)) do
          local form = ""
          for _, cell in ipairs(placement.cells) do form = form .. cell.x .. cell.y end
          if placement.cells[1].x == 1 and #placement.cells == 5 then table.insert(forms, form) end
        end
        table.sort(forms)
        outlines[forms[1]] = true
      end
      for _ in pairs(outlines) do count = count + 1 end
      print(count)
    end)
expect:
  log: ["18"]
---
name: the long piece clears five lines
mods: [pentominoes]
board: |
  .#########
  .#########
  .#########
  .#########
  .#########
queue: [I5]
steps: cw wall_left hard
expect: { lines: 5, board: [] }
---
name: mixed deals the usual seven too
mods: [pentominoes, probe]
options: { mixed: true }
files:
  probe.lua: |
    when("game starts", function() print(#ask("piece names")) end)
expect:
  log: ["25"]
