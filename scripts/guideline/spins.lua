-- A T-spin: the T's last move was a turn, and three of the four corners round it are filled.
-- It is a mini unless both corners that the T points between are filled.

-- The corners clockwise from the top left, as { right, up } from the bottom-left one.
local CORNERS = { { 0, 2 }, { 2, 2 }, { 2, 0 }, { 0, 0 } }
local FRONT = { up = { 1, 2 }, right = { 2, 3 }, down = { 3, 4 }, left = { 4, 1 } }
-- The last kick is so hard to set up that it always makes a full spin.
local LONG_KICK = 5

rule("spin", function(_, piece)
  if piece.name ~= "T" or not piece.turn then return nil end

  local filled, count = {}, 0
  for i, corner in ipairs(CORNERS) do
    filled[i] = game.board:get(piece.x + corner[1], piece.y + corner[2]) ~= nil
    if filled[i] then count = count + 1 end
  end
  if count < 3 then return nil end

  local front = FRONT[piece.facing]
  if filled[front[1]] and filled[front[2]] then return "full" end
  return piece.turn ~= "flip" and piece.kick == LONG_KICK and "full" or "mini"
end)
