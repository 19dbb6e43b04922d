-- Gravity and every delay, in the machine's frames.
local FRAME = 1 / 60
local MOMENT = 0.00001 -- Long enough to put one thing after another.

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
  side = "left", -- The latest direction pressed, and when it starts to repeat.
  charged_at = 0.0,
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
rule("soft drop", FRAME)
-- Thirty frames, of which the landing is the first.
rule("lock delay", 29 * FRAME)

-- A held direction shifts just after one frame's gravity, and so before all of the next frame's.
rule("das cut", MOMENT)
rule("arr", FRAME + MOMENT)

---How far a charged direction would shift the piece now, if there is one and it has room.
---@return integer?
local function auto_shift()
  local piece = game.piece
  if not piece or not is_pressed(my.side) or game.time < my.charged_at then return nil end
  local dx = my.side == "left" and -piece.step or piece.step
  return piece_fits(dx, 0) and dx or nil
end

-- Only falling a row restarts the lock delay. Down locks a resting piece, but not on its first frame.
rule("lock timer", function(_, what)
  local piece = game.piece
  if not piece or what == "blocked" or what == "turns" and auto_shift() then return "keep" end
  if what ~= "lands" then return piece_fits(0, -1) and ask("gravity") == 0 and "restart" or "keep" end
  local has_fallen = not my.rested_at or piece.y < my.rested_at
  my.rested_at = piece.y
  if is_pressed("down") then return math.max(my.appeared_at + FRAME - game.time, 0) end
  return has_fallen and "restart" or "keep"
end)

when("button pressed", function(button)
  if button == "down" and not piece_fits(0, -1) then lock_piece() end
  if button == "left" or button == "right" then my.side, my.charged_at = button, game.time + ask("das") end
end)

-- A frame's shift comes between its turn and its fall, which carries a piece over a gap even at 20G.
when("piece turns", function()
  local dx = auto_shift()
  if dx then move_piece(dx, 0) end
end)

-- A turn button that is held as a piece enters turns it, with no kick.
when("piece enters", function()
  local piece = game.piece
  local facing = is_pressed("ccw") and "left" or is_pressed("cw") and "right" or nil
  if piece and facing and place_piece(piece.x, piece.y, facing) then play_sound("turn") end
end)

-- Gravity comes last in each frame. From 1G up, a piece that is tapped off a ledge falls at once.
local function finish_frame()
  local gravity = ask("gravity")
  if gravity == 0 then return end
  for _ = 1, math.min(FRAME / gravity + 0.001, game.board.height) // 1 do move_piece(0, -1) end
end

when("button pressed", function()
  wait(0) -- Until the press has acted.
  local piece = game.piece
  if piece and piece.y == my.rested_at then finish_frame() end
end)

-- Gravity acts on a piece's first frame too.
when("piece appears", function()
  my.appeared_at, my.rested_at, my.head_start = game.time, false, false
  finish_frame()
  local pieces, first_row = game.pieces, seconds_per_row() - FRAME
  if first_row <= 0 then return end
  my.head_start = true
  wait(first_row + MOMENT)
  if game.pieces == pieces then my.head_start = false end
end)
