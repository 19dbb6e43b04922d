-- Every delay, in the console's frames.
local FRAME = 1 / 60.0988
local FIRST_PIECE_HANGS = 96

-- Frames for a row at levels 0 to 28. After that it is 1.
local FRAMES_PER_ROW = {
  [0] = 48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2,
}

local my = variables { hanging = true }

rule("gravity", function()
  return (my.hanging and FIRST_PIECE_HANGS or FRAMES_PER_ROW[math.max(game.level, 0)] or 1) * FRAME
end)

when("game starts", function()
  wait(FIRST_PIECE_HANGS * FRAME)
  my.hanging = false
end)

when("button pressed", function(button)
  if button == "down" then my.hanging = false end
end)

rule("frame", FRAME)
rule("das", 16 * FRAME)
rule("arr", 6 * FRAME)
rule("keep charge", true)
rule("can shift", function() return not is_pressed("down") end)
rule("soft drop", 2 * FRAME)

-- 10 frames on the bottom two rows, and 2 more for every four rows above, up to 18.
rule("spawn delay", function(_, lock)
  local pivot_row = lock and lock.y and lock.y + 1 or 1
  return math.min(10 + 2 * ((pivot_row + 1) // 4), 18) * FRAME
end)

-- The wipe has five steps, each on every fourth frame of the console's clock: 17 to 20 frames.
rule("clear delay", function()
  local frame = math.floor(game.time / FRAME + 0.01)
  return (20 - frame % 4) * FRAME
end)
