-- Gravity and every delay, in the machine's frames.
local FRAME = 1 / 60

-- From each level on: 256ths of a row in a frame.
local GRAVITY = {
  { 0, 4 }, { 30, 6 }, { 35, 8 }, { 40, 10 }, { 50, 12 }, { 60, 16 }, { 70, 32 }, { 80, 48 }, { 90, 64 },
  { 100, 80 }, { 120, 96 }, { 140, 112 }, { 160, 128 }, { 170, 144 },
  { 200, 4 }, { 220, 32 }, { 230, 64 }, { 233, 96 }, { 236, 128 }, { 239, 160 }, { 243, 192 }, { 247, 224 },
  { 251, 256 }, { 300, 512 }, { 330, 768 }, { 360, 1024 }, { 400, 1280 }, { 420, 1024 }, { 450, 768 },
  { 500, math.huge },
}

local my = variables {
  appeared_at = 0.0,
  head_start = false, -- Whether the first row is still to come, a frame early.
  rested_at = false, -- The `piece.y` at which it last landed.
}

---@return number
local function seconds_per_row()
  local level, speed = game.level, GRAVITY[1][2]
  for _, step in ipairs(GRAVITY) do
    if level >= step[1] then speed = step[2] end
  end
  return 256 / speed * FRAME
end

rule("gravity", function()
  return my.head_start and math.max(seconds_per_row() - FRAME, 0) or seconds_per_row()
end)

rule("spawn delay", 30 * FRAME)
rule("clear delay", 41 * FRAME)
rule("das", 15 * FRAME)
rule("arr", FRAME)
rule("soft drop", FRAME)
-- Thirty frames, of which the landing is the first.
rule("lock delay", 29 * FRAME)

-- A held direction does nothing on the frame that a piece appears, so at 20G it lands first.
rule("das cut", function()
  local piece = game.piece
  return piece and not piece.turn and FRAME or 0
end)

-- Only falling a row restarts the lock delay. Down locks a resting piece, but not on its first frame.
rule("lock timer", function(_, what)
  local piece = game.piece
  if not piece then return "keep" end
  if what ~= "lands" then
    return what ~= "blocked" and piece_fits(0, -1) and ask("gravity") <= FRAME and "restart" or "keep"
  end
  local has_fallen = not my.rested_at or piece.y < my.rested_at
  my.rested_at = piece.y
  if is_pressed("down") then return math.max(my.appeared_at + FRAME - game.time, 0) end
  return has_fallen and "restart" or "keep"
end)

when("button pressed", function(button)
  if button == "down" and not piece_fits(0, -1) then lock_piece() end
end)

-- A turn button that is held as a piece enters turns it, with no kick.
when("piece enters", function()
  local piece = game.piece
  local facing = is_pressed("ccw") and "left" or is_pressed("cw") and "right" or nil
  if piece and facing and place_piece(piece.x, piece.y, facing) then play_sound("turn") end
end)

-- Gravity comes last in each frame. From 1G up, that is what drops a sliding piece into a narrow hole.
local function finish_frame()
  local gravity = ask("gravity")
  if gravity == 0 then return end
  for _ = 1, math.min(FRAME / gravity + 0.001, game.board.height) // 1 do move_piece(0, -1) end
end

local function finish_frame_on_the_stack()
  local piece = game.piece
  if piece and piece.y == my.rested_at then finish_frame() end
end

when("piece moves", finish_frame_on_the_stack)
when("piece turns", finish_frame_on_the_stack)

-- Gravity acts on a piece's first frame too.
when("piece appears", function()
  my.appeared_at, my.rested_at, my.head_start = game.time, false, false
  finish_frame()
  local pieces, first_row = game.pieces, seconds_per_row() - FRAME
  if first_row <= 0 then return end
  my.head_start = true
  wait(first_row + 0.00001)
  if game.pieces == pieces then my.head_start = false end
end)
