-- What every randomizer starts from. A randomizer is a file in the folder "randomizers" that answers "next piece".
---@class Dealing
local dealing = {}

local names ---@type string[]?

define_rule("piece names(): string[]", "The pieces to deal from. By default, all of them.")
rule("piece names", function()
  -- Worked out once for each load, because asking for the pieces copies every shape and kick.
  if not names then
    names = {}
    for name in pairs(ask("pieces")) do table.insert(names, name) end
  end
  return table.move(names, 1, #names, 1, {})
end)

define_rule("random piece(): string", "One of the `piece names`. By default, each is as likely as the next.")
rule("random piece", function()
  local choices = ask("piece names")
  return choices[math.random(#choices)]
end)

---Picks a piece. One with twice the weight is twice as likely.
---@param weight_of fun(name: string): number
---@return string
function dealing.by_weight(weight_of)
  local choices, weights, total = ask("piece names"), {}, 0
  for i, name in ipairs(choices) do
    weights[i] = weight_of(name)
    total = total + weights[i]
  end
  local roll = math.random() * total
  for i, name in ipairs(choices) do
    roll = roll - weights[i]
    if roll < 0 then return name end
  end
  return choices[#choices]
end

---The pieces to deal from, in the order of these letters. Pieces with other names come last.
---@param letters string
---@return string[]
function dealing.in_order(letters)
  local choices, places = ask("piece names"), {}
  for i = 1, #letters do places[letters:sub(i, i)] = i end
  table.sort(choices, function(a, b) return (places[a] or math.huge) < (places[b] or math.huge) end)
  return choices
end

return dealing
