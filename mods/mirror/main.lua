modifier { title = "Mirror", about = "Every few pieces, left and right change places." }

local period = option("flip_every", { default = 4, min = 1, max = 100, about = "Pieces between flips." })

local my = variables { pieces_left = period }
show("Flip in", my, "pieces_left")

when("piece locks", function()
  my.pieces_left = my.pieces_left - 1
end)

-- By the time the next piece enters, any clear is over.
when("piece enters", function()
  if my.pieces_left > 0 then return end
  my.pieces_left = period
  game.board = game.board:mirrored()
  play_sound("spin")
  broadcast("board flips")
end)
