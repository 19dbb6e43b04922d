-- TETR.IO's SRS+. It is SRS, but the I kicks the same way to the left as to the right.
require "rotation.srs"

---@type table<string, integer[][]>
local long_kicks = {
  ["up>right"]   = { {0, 0}, { 1, 0}, {-2, 0}, {-2, -1}, { 1,  2} },
  ["right>up"]   = { {0, 0}, {-1, 0}, { 2, 0}, {-1, -2}, { 2,  1} },
  ["right>down"] = { {0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1} },
  ["down>right"] = { {0, 0}, {-2, 0}, { 1, 0}, {-2,  1}, { 1, -2} },
  ["down>left"]  = { {0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2} },
  ["left>down"]  = { {0, 0}, { 1, 0}, {-2, 0}, { 1,  2}, {-2, -1} },
  ["left>up"]    = { {0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1} },
  ["up>left"]    = { {0, 0}, {-1, 0}, { 2, 0}, { 2, -1}, {-1,  2} },
}

rule("pieces", function(usual)
  local pieces = usual()
  for turn, kicks in pairs(long_kicks) do pieces.I.kicks[turn] = kicks end
  return pieces
end)
