-- The pieces: two blocks of any colours, of which one swings round the other.
local COLORS = { "red", "green", "blue", "yellow", "purple", "cyan" }
local KICKS = { {0, 0}, {1, 0}, {-1, 0}, {0, 1} }

local count = option("colors", { default = 4, min = 2, max = #COLORS, about = "How many colours there are." })

local pieces = {}
for _, top in ipairs(COLORS) do
  for _, bottom in ipairs(COLORS) do
    pieces[top .. " " .. bottom] = { shape = ".a. / .b. / ...", kinds = { a = top, b = bottom }, kicks = KICKS }
  end
end

rule("board", { width = 8, height = 14 })
rule("pieces", pieces)
rule("previews", 2)

rule("next piece", function()
  return COLORS[math.random(count)] .. " " .. COLORS[math.random(count)]
end)

rule("spawn", function() return { x = game.board.width // 2, y = game.board.height } end)
rule("button", function(_, name) return name ~= "hold" end)
