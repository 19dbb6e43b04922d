-- The NES's: roll an eight-sided die, and on the spare side or a repeat, roll once more.
-- The die is the cartridge's own shift register, so the second roll has the original's bias.
local dealing = require "dealing"

local ORDER = "TJZOSLI"
local SPAWN_IDS = { T = 2, J = 7, Z = 8, O = 10, S = 11, L = 14, I = 18 }

local my = variables { register = 0x8988, count = 0, previous = "" }

define_rule("frames between picks(): integer", "How many frames the NES randomizer steps through before a pick.")

-- The console steps its register once a frame. Here the seed picks the count, so that it alone decides the pieces.
rule("frames between picks", function()
  return math.random(16, 143)
end)

---Steps the register, and returns its top byte.
---@param steps integer
---@return integer
local function roll(steps)
  local bits = my.register
  for _ = 1, steps do bits = bits >> 1 | ((bits >> 1 ~ bits >> 9) & 1) << 15 end
  my.register = bits
  return bits >> 8
end

rule("next piece", function()
  local names = dealing.in_order(ORDER)
  local sides = #names + 1
  my.count = (my.count + 1) % 256
  local piece = names[(roll(ask("frames between picks")) + my.count) % sides + 1]
  if piece == nil or piece == my.previous then
    piece = names[(roll(1) % sides + (SPAWN_IDS[my.previous] or 0)) % #names + 1]
  end
  my.previous = piece
  return piece
end)
