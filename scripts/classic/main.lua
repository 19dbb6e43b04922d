-- What the classic games share: one preview, pieces that appear inside the board, and only five buttons.
require "guideline.board"

local MISSING = { hold = true, hard = true, sonic = true, flip = true, wall_left = true, wall_right = true }
local CLEARS = { "Single", "Double", "Triple", "Quad" }

rule("previews", 1)

rule("button", function(_, button)
  return not MISSING[button]
end)

-- A press between pieces is lost, unless the button is still held.
rule("early press", false)

rule("spawn", function(_, _, width, height)
  local board = game.board
  return { x = (board.width - width) // 2 + 1, y = board.height - height + 1 }
end)

when("lines clear", function(lock)
  tally(CLEARS[lock.lines] or "More than four lines")
  if lock.lines >= 4 then say("Quad") end
end)

require "guideline.streaks"
require "guideline.sounds"
