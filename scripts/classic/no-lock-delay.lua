-- A piece locks when a step down finds it resting. Each lock gains the piece's last `x` and `y`.
local my = variables { x = 0, y = 0 }

local function note_place()
  local piece = game.piece
  if piece then my.x, my.y = piece.x, piece.y end
end

rule("steady fall", true)

when("fall blocked", function()
  note_place()
  lock_piece()
end)

-- Instant gravity has no steps, so under a modifier that asks for it there is a lock delay after all.
rule("lock delay", function()
  return ask("gravity") == 0 and 0.5 or math.huge
end)

rule("lock timer", function(_, _, new_low)
  note_place()
  return new_low and "restart" or "keep"
end)

when("piece locks", function(lock)
  lock.x, lock.y = my.x, my.y
end)
