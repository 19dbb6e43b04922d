modifier { title = "Invisible", about = "Pieces fade away once they lock. A clear gives you a glimpse of the stack." }

local seconds = option("fade", { default = 1.0, min = 0, max = 60, step = 0.5, about = "Seconds until a piece hides." })

-- The rules only note when each block vanishes. Hiding it is up to looks.lua.
rule("settle", function(usual, board, cells)
  for _, cell in ipairs(cells) do
    if board:get(cell.x, cell.y) then board:mark(cell.x, cell.y, "vanishes", game.time + seconds) end
  end
  usual(board, cells)
end)
