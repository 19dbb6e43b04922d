-- The stage's title and hint.
require "looks/lesson"
local my = variables_of "main"

look("stack", function(usual)
  draw("caption", my.title or "", my.advice)
  usual()
end)
