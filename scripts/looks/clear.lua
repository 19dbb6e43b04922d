-- How cleared cells go. An effect has one or both of these:
--   during(block, t)  draws a cell while the clear delay runs, as `t` goes from 0 to 1;
--   start(lock)       sets off what flies on after the delay.
local effects = { instant = {} }

local cooling = { "bright", "yellow", "orange", "red", "purple" }

---How far a cell is from the middle column: -1 at the left wall, 1 at the right.
---@param x number
---@return number
local function side(x) return (2 * x - 1) / game.board.width - 1 end

---@param block LooksCell
local function as_it_was(block) draw("cell", block, "stack") end

---Draws the halves of a cell for which `stays(side)` is true.
---@param block LooksCell
---@param color string
---@param stays fun(side: number): boolean
local function wipe(block, color, stays)
  for half = 0, 0.5, 0.5 do
    if stays(side(block.x + half - 0.25)) then
      rect(block.x + half, block.y, 0.5, 1, color, { glyph = settings.glyphs == "unicode" and "█" or "#" })
    end
  end
end

---@param low number
---@param high number
---@return number
local function between(low, high) return low + (high - low) * math.random() end

effects.none = { during = as_it_was }

effects.stardust = {
  during = function(block, t)
    -- The cells turn to light, and shrink away from the middle outwards.
    local size = math.min(1, 1.1 + 0.8 * math.abs(side(block.x)) - 1.9 * t)
    if size < (screen.terminal and 0.5 or 0.05) then return end
    size = screen.terminal and 1 or math.ceil(size * 10) / 10
    local color = mix(ask("color", block.kind), "white", screen.light and 0.3 or 0.72)
    cell(block.x + (1 - size) / 2, block.y + (1 - size) / 2, color, { texture = "light", size = size })
  end,
  start = function(lock)
    for _, block in ipairs(lock.cleared) do
      for _ = 1, screen.terminal and 1 or 2 do
        particle {
          x = block.x + math.random(), y = block.y + math.random(),
          dx = 3 * side(block.x) + between(-1.5, 1.5), dy = between(0.5, 6), gravity = 7,
          seconds = between(0.35, 0.75), size = between(0.12, 0.3),
          color = { "bright", ask("color", block.kind), ask("color", block.kind) }, glyphs = "*+.",
        }
      end
    end
    if lock.lines >= 4 or lock.spin then shake(0.14, 0.25) end
    for _ = 1, lock.perfect and 120 or 0 do
      particle {
        x = 1 + game.board.width * math.random(), y = 1, dx = between(-3, 3), dy = between(8, 24), gravity = 18,
        seconds = between(0.8, 1.6), size = between(0.15, 0.35), color = { "bright", "accent", "cyan" },
      }
    end
  end,
}

effects["left-to-right"] = {
  during = function(block, t) wipe(block, "bright", function(at) return at > 2 * t - 1 end) end,
}

effects.inward = {
  during = function(block, t) wipe(block, "bright", function(at) return math.abs(at) < 1 - t end) end,
}

effects.outward = {
  during = function(block, t)
    wipe(block, cooling[1 + math.floor(t * #cooling)], function(at) return math.abs(at) > t end)
  end,
}

effects.flash = {
  during = function(block, t)
    if math.floor(t * 3) == 1 then as_it_was(block) else cell(block.x, block.y, "bright", "light") end
  end,
}

effects.blink = {
  during = function(block, t)
    if math.floor(t * 4) % 2 == 1 then as_it_was(block) end
  end,
}

---Throws the cleared cells up, to fall off the screen.
---@param lock table
---@param rise number Rows a second.
---@param sideways fun(x: integer): number
local function pop(lock, rise, sideways)
  local flying = {}
  for index, block in ipairs(lock.cleared) do
    flying[index] = { block = block, dx = sideways(block.x), dy = rise + between(-5, 5) }
  end
  animate(1, function(t)
    for _, one in ipairs(flying) do
      local x, y, kind = one.block.x + one.dx * t, one.block.y + one.dy * t - 100 * t * t, one.block.kind
      cell(x, y, ask("color", kind), ask("texture", kind))
    end
  end)
end

effects.pop = { start = function(lock) pop(lock, 25, function(x) return 12 * side(x) end) end }
effects["pop-more"] = { start = function(lock) pop(lock, 45, function() return between(-15, 15) end) end }

effects.sparks = {
  start = function(lock)
    for _, block in ipairs(lock.cleared) do
      particle {
        x = block.x + 0.5, y = block.y + 0.5, dx = 14 * side(block.x) + between(-3, 3), dy = between(6, 20),
        seconds = 0.5, size = 0.6, color = { "bright", ask("color", block.kind), "yellow", "red" }, glyphs = "@$%*+~.",
      }
    end
  end,
}

effects.blast = {
  start = function(lock)
    for _, block in ipairs(lock.cleared) do
      particle {
        x = block.x + 0.5, y = block.y + 0.5, dx = 20 * side(block.x) + between(-3, 3), dy = -between(35, 55),
        seconds = 0.5, size = 0.9, color = cooling, glyphs = settings.glyphs == "unicode" and "█▓▒░" or "#%:.",
      }
    end
  end,
}

-- With reduced motion the cells only fade.
local gentle = {
  during = function(block, t)
    cell(block.x, block.y, ask("color", block.kind), { texture = ask("texture", block.kind), opacity = 1 - t })
  end,
}

local effect = settings.reduced_motion and gentle or effects[settings.clear_effect]

look("clearing", function(_, clearing)
  if not effect.during then return end
  for _, block in ipairs(clearing.cells) do effect.during(block, clearing.progress) end
end)

look("clear effect", function(_, lock)
  if effect.start then effect.start(lock) end
end)

when("lines clear", function(lock) draw("clear effect", lock) end)
