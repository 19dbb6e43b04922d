-- The Arika Rotation System of The Grand Master. A blocked turn tries one column right, then one left.
-- Each piece's facings are drawn side by side, in clockwise order.
local IN_PLACE = { {0, 0} }
local SIDEWAYS = { {0, 0}, {1, 0}, {-1, 0} }

local no_kicks = { cw = IN_PLACE, ccw = IN_PLACE }
local side_kicks = { cw = SIDEWAYS, ccw = SIDEWAYS }

---The centre-column rule: read the turned piece like a page, and if the first cell that is blocked
---is in the middle column, there is no kick.
---@param turned string The turned piece's three rows, with nothing between them.
---@return table kicks
local function unless_centre_blocked(turned)
  local unless, earlier = {}, {}
  for i = 0, 8 do
    if turned:sub(i + 1, i + 1) == "#" then
      local cell = { i % 3, 2 - i // 3 }
      if cell[1] == 1 then table.insert(unless, { blocked = { cell }, free = { table.unpack(earlier) } }) end
      table.insert(earlier, cell)
    end
  end
  return { {0, 0}, {1, 0, unless = unless}, {-1, 0, unless = unless} }
end

---A T, J or L. The centre-column rule holds as it turns from lying to standing.
---@param color string
---@param shape string
---@return PieceShape
local function three_wide(color, shape)
  local right, left = "", ""
  for right_row, left_row in shape:gmatch("%S+ (%S+) %S+ (%S+)") do
    right, left = right .. right_row, left .. left_row
  end
  local to_right, to_left = unless_centre_blocked(right), unless_centre_blocked(left)
  return { color = color, shape = shape, kicks = {
    cw = SIDEWAYS, ["up>right"] = to_right, ["down>left"] = to_left,
    ccw = SIDEWAYS, ["up>left"] = to_left, ["down>right"] = to_right,
  } }
end

rule("pieces", {
  I = { color = "cyan", kicks = no_kicks, shape = [[
    .... ..#.
    #### ..#.
    .... ..#.
    .... ..#.]] },
  O = { color = "yellow", kicks = no_kicks, shape = "## / ##" },
  T = three_wide("purple", [[
    ... .#. ... .#.
    ### ##. .#. .##
    .#. .#. ### .#.]]),
  S = { color = "green", kicks = side_kicks, shape = [[
    ... #..
    .## ##.
    ##. .#.]] },
  Z = { color = "red", kicks = side_kicks, shape = [[
    ... ..#
    ##. .##
    .## .#.]] },
  J = three_wide("blue", [[
    ... .#. ... .##
    ### .#. #.. .#.
    ..# ##. ### .#.]]),
  L = three_wide("orange", [[
    ... ##. ... .#.
    ### .#. ..# .#.
    #.. .#. ### .##]]),
})
