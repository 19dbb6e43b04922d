modifier { title = "My mod", about = "The wind blows your piece to one side." }

-- Seconds between gusts. Try 1!
every(4, function()
  say("Whoosh!")
  if math.random(1, 2) == 1 then
    move_piece(-1, 0)
  else
    move_piece(1, 0)
  end
end)
