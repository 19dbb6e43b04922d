mode { title = "Inside out", about = "Pieces start in the middle of a sealed box that turns. Keep the middle clear.",
       group = "Turning boards" }

-- This is Tumbler, on the boards whose names start with "inside-out".
local boxes = {}
for _, name in ipairs(files_in "boards") do
  if name:find("^inside%-out") then table.insert(boxes, name) end
end
option("board", { default = "inside-out-wells", choices = boxes, about = "The box to play in." })

require "tumbler"
