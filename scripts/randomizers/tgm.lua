-- The Grand Master's: up to four rolls for a piece that is not among the last four.
require "dealing"

local ROLLS = 4
-- The first piece never forces an overhang.
local NEVER_FIRST = { S = true, Z = true, O = true }

local my = variables { history = { "Z", "Z", "Z", "Z" }, started = false }

---@param name string
---@return boolean
local function is_recent(name)
  for _, recent in ipairs(my.history) do
    if recent == name then return true end
  end
  return false
end

---@return string
local function first_piece()
  local choices = {}
  for _, name in ipairs(ask("piece names")) do
    if not NEVER_FIRST[name] then table.insert(choices, name) end
  end
  return #choices > 0 and choices[math.random(#choices)] or ask("random piece")
end

---@return string
local function later_piece()
  for _ = 1, ROLLS - 1 do
    local piece = ask("random piece")
    if not is_recent(piece) then return piece end
  end
  return ask("random piece")
end

rule("next piece", function()
  local piece = my.started and later_piece() or first_piece()
  my.started = true
  table.remove(my.history, 1)
  table.insert(my.history, piece)
  return piece
end)
