-- How many lines a clear sends.

local PLAIN = { 0, 1, 2, 4 }
local SPINS = { mini = { 0, 1 }, full = { 2, 4, 6 } }
local COMBOS = { 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 }
local BACK_TO_BACK = 1
local PERFECT_CLEAR = 10

---Past the end of a list, its last entry serves.
---@param list integer[]
---@param count integer
---@return integer
local function entry(list, count)
  return list[math.min(count, #list)] or 0
end

define_rule("attack(lock: Lock): number", "How many lines a clear sends, before it cancels any that are coming.")
rule("attack", function(_, lock)
  local lines = entry(SPINS[lock.spin] or PLAIN, lock.lines) + entry(COMBOS, lock.combo)
  if lock.back_to_back then lines = lines + BACK_TO_BACK end
  if lock.perfect then lines = lines + PERFECT_CLEAR end
  return lines
end)
