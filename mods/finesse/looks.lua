-- After a fault: the shortest input, and the place that it leads to.
require "looks/lesson"
local my = variables_of "main"

look("stack", function(usual)
  usual()
  local lesson = my.lesson
  if not lesson then return end
  draw("caption", lesson.title, lesson.way)
  draw("target", lesson.piece, lesson.cells, true)
end)
