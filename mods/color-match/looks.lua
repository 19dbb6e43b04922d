-- Round blocks that melt into their neighbours of the same colour.
texture("blob", "()", function(color)
  circle(0.5, 0.5, 0.47, color, { bottom = mix(color, "black", 0.18) })
  circle(0.35, 0.68, 0.11, "white", { opacity = 0.55 })
end)

look("texture", function(usual, kind) return is_color(kind) and "blob" or usual(kind) end)

look("cell", function(usual, block, place)
  local x, y, kind = block.x, block.y, block.kind
  if place == "stack" and is_color(kind) and not game.clearing and not screen.terminal then
    if game.board:get(x + 1, y) == kind then rect(x + 0.7, y + 0.25, 0.6, 0.5, mix(kind, "black", 0.1)) end
    if game.board:get(x, y + 1) == kind then rect(x + 0.25, y + 0.7, 0.5, 0.6, mix(kind, "black", 0.1)) end
  end
  usual(block, place)
end)

-- The halves of a piece may part as it locks, so the usual flash would be in the wrong place.
look("lock effect", false)
