-- The drill's title, its hint and its targets.
require "looks/lesson"
local my = variables_of "main"

look("stack", function(usual)
  draw("caption", my.title or "", my.advice)
  for index, target in ipairs(not game.clearing and my.targets or {}) do
    draw("target", target.piece, target.cells, index == 1)
  end
  usual()
end)
