local FADE = 0.5

-- The whole stack shows during a clear, and at the end.
look("cell", function(usual, block, place)
  local vanishes = block.marks and block.marks.vanishes
  if not vanishes or game.clearing or game.over or game.time < vanishes - FADE then
    usual(block, place)
  elseif game.time < vanishes then
    local style = { texture = ask("texture", block.kind), opacity = (vanishes - game.time) / FADE }
    cell(block.x, block.y, ask("color", block.kind), style)
  end
end)

-- The ghost would give the stack away.
look("ghost", false)
