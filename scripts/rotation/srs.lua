-- The Super Rotation System. A turn tries each kick, { right, up }, until the piece fits.
-- Kick tables from tetris.wiki. SRS has no half turn, so the flips are those of TETR.IO's SRS+.

---@type table<string, integer[][]>
local kicks = {
  ["up>right"]   = { {0, 0}, {-1, 0}, {-1,  1}, {0, -2}, {-1, -2} },
  ["right>up"]   = { {0, 0}, { 1, 0}, { 1, -1}, {0,  2}, { 1,  2} },
  ["right>down"] = { {0, 0}, { 1, 0}, { 1, -1}, {0,  2}, { 1,  2} },
  ["down>right"] = { {0, 0}, {-1, 0}, {-1,  1}, {0, -2}, {-1, -2} },
  ["down>left"]  = { {0, 0}, { 1, 0}, { 1,  1}, {0, -2}, { 1, -2} },
  ["left>down"]  = { {0, 0}, {-1, 0}, {-1, -1}, {0,  2}, {-1,  2} },
  ["left>up"]    = { {0, 0}, {-1, 0}, {-1, -1}, {0,  2}, {-1,  2} },
  ["up>left"]    = { {0, 0}, { 1, 0}, { 1,  1}, {0, -2}, { 1, -2} },

  ["up>down"]    = { {0, 0}, { 0,  1}, { 1,  1}, {-1,  1}, { 1, 0}, {-1, 0} },
  ["down>up"]    = { {0, 0}, { 0, -1}, {-1, -1}, { 1, -1}, {-1, 0}, { 1, 0} },
  ["right>left"] = { {0, 0}, { 1,  0}, { 1,  2}, { 1,  1}, { 0, 2}, { 0, 1} },
  ["left>right"] = { {0, 0}, {-1,  0}, {-1,  2}, {-1,  1}, { 0, 2}, { 0, 1} },
}

---@type table<string, integer[][]>
local long_kicks = {
  ["up>right"]   = { {0, 0}, {-2, 0}, { 1, 0}, {-2, -1}, { 1,  2} },
  ["right>up"]   = { {0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2} },
  ["right>down"] = { {0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1} },
  ["down>right"] = { {0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1} },
  ["down>left"]  = { {0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2} },
  ["left>down"]  = { {0, 0}, {-2, 0}, { 1, 0}, {-2, -1}, { 1,  2} },
  ["left>up"]    = { {0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1} },
  ["up>left"]    = { {0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1} },

  ["up>down"]    = { {0, 0}, { 0,  1} },
  ["down>up"]    = { {0, 0}, { 0, -1} },
  ["right>left"] = { {0, 0}, { 1,  0} },
  ["left>right"] = { {0, 0}, {-1,  0} },
}

rule("pieces", {
  I = { color = "cyan",   shape = ".... / #### / .... / ....", kicks = long_kicks },
  O = { color = "yellow", shape = "## / ##" },
  T = { color = "purple", shape = ".#. / ### / ...", kicks = kicks },
  S = { color = "green",  shape = ".## / ##. / ...", kicks = kicks },
  Z = { color = "red",    shape = "##. / .## / ...", kicks = kicks },
  J = { color = "blue",   shape = "#.. / ### / ...", kicks = kicks },
  L = { color = "orange", shape = "..# / ### / ...", kicks = kicks },
})
