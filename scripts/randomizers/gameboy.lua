-- The Game Boy's: up to three rolls, to avoid three of a kind in a row.
-- It compares the pieces' numbers with a bitwise "or", which refuses more than that and makes L the rarest.
local dealing = require "dealing"

local ORDER = "LJIOZST"
local ROLLS = 3

local my = variables { before_last = "", last = "" }

---@return string
local function pick()
  local numbers = {}
  for i, name in ipairs(dealing.in_order(ORDER)) do numbers[name] = i - 1 end
  local a, b = numbers[my.before_last], numbers[my.last]
  for _ = 1, ROLLS - 1 do
    local piece = ask("random piece")
    if not (a and b) or a | b | (numbers[piece] or 0) ~= a then return piece end
  end
  return ask("random piece")
end

rule("next piece", function()
  my.before_last, my.last = my.last, pick()
  return my.last
end)
