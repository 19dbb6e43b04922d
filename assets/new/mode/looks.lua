-- This file only draws. A star flies out of every block that clears.
when("lines clear", function(lock)
  for _, block in ipairs(lock.cleared) do
    particle { x = block.x + 0.5, y = block.y + 0.5, dx = math.random(-6, 6), dy = math.random(6, 16), gravity = 25,
               seconds = 1, size = 0.4, color = "yellow", glyphs = "*" }
  end
end)
