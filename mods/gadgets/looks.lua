local gadgets = require "shop"
local my = variables_of "main"

-- The shop, over the well. What you can afford is lit.
look("hud", function(usual)
  usual()
  if screen.terminal then return end
  for name, gadget in pairs(gadgets) do
    local x, y = 1 + game.board.width / 2 + (tonumber(gadget.key) - 2) * 3.4, game.board.height + 3.2
    local color = (my.coins or 0) >= gadget.price and gadget.color or "dim"
    text(gadget.key .. " " .. name, x, y + 0.3, { color = color, font = "bold", align = "center", size = 0.6 })
    text(gadget.price .. " coins", x, y - 0.3, { color = color, align = "center", size = 0.45 })
  end
end)

-- Sparks fly from a gadget, and down its columns.
when("piece locks", function(lock)
  local gadget = gadgets[lock.piece]
  if not gadget then return end
  shake(0.3, 0.4)
  for _, block in ipairs(lock.cells) do
    for y = 1, block.y do
      particle { x = block.x + 0.5, y = y + 0.5, dx = math.random(-5, 5), dy = math.random(0, 10), gravity = 30,
                 seconds = 0.8, size = 0.35, color = gadget.color }
    end
  end
end)
