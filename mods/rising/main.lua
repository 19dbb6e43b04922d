modifier { title = "Rising garbage", about = "A row of garbage pushes up from below every few seconds." }
local garbage = require "garbage"

local period = option("rise_every", { default = 8, min = 1, max = 600, about = "Seconds between rows." })

local my = variables { seconds_left = period }
show("Garbage in", my, "seconds_left")

---Garbage needs a piece to clear it and a floor to stand on, and must not push barriers out of place.
---@return boolean
local function can_rise()
  if not game.piece or not game.board.floor then return false end
  for _, cell in ipairs(game.board:cells()) do
    if cell.kind == "X" then return false end
  end
  return true
end

every(1, function()
  my.seconds_left = math.max(my.seconds_left - 1, 0)
  if my.seconds_left == 0 and can_rise() then
    my.seconds_left = period
    play_sound("garbage")
    garbage.rise(1)
  end
end)
