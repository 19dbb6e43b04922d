modifier { title = "Big", about = "Every block is twice as wide and twice as high. Two rows count as one line." }

rule("piece scale", 2)

-- A piece moves two columns at a time, so it must start on an odd one to reach both walls.
rule("spawn", function(usual, name, width, height)
  local place, board = usual(name, width, height), game.board
  return { x = place.x - (place.x - 1) % 2, y = math.min(place.y, board.height + board.above - height + 1) }
end)

rule("clear", function(usual, board)
  local going = usual(board)
  local rows = 0
  for _, entry in ipairs(going) do
    if type(entry) == "number" then rows = rows + 1 end
  end
  going.lines = going.lines or math.max((rows + 1) // 2, 1)
  return going
end)

-- No big block fits a hole of one column, so the column beside it opens too.
when("garbage rises", function(rows)
  local board = game.board
  for y = 1, math.min(rows, board.height) do
    for x = 1, board.width - 1, 2 do
      if board:get(x, y) == "G" and not board:get(x + 1, y) then board:set(x, y, nil) end
      if board:get(x + 1, y) == "G" and not board:get(x, y) then board:set(x + 1, y, nil) end
    end
  end
end)
