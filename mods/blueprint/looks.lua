local my = variables_of "main"

-- The plan lies behind the stack.
look("stack", function(usual)
  for _, block in ipairs(my.plan and my.plan.cells or {}) do
    local color = ask("color", block.kind)
    rect(block.x + 0.08, block.y + 0.08, 0.84, 0.84, color, { opacity = 0.3, radius = 0.12, glyph = ":" })
  end
  usual()
end)

---@param block LooksCell
---@return boolean
local function is_planned(block)
  for _, planned in ipairs(my.plan and my.plan.cells or {}) do
    if planned.x == block.x and planned.y == block.y then return true end
  end
  return false
end

-- Spilt blocks turn grey.
look("cell", function(usual, block, place)
  if place == "stack" and not is_planned(block) then
    block = { x = block.x, y = block.y, kind = "G", marks = block.marks }
  end
  usual(block, place)
end)
