-- The rule "piece names": the pieces that a randomizer deals from. Usually that is all of them.
local names ---@type string[]?

rule("piece names", function()
  -- Worked out once for each load, because asking for the pieces copies every shape and kick.
  if not names then
    names = {}
    for name in pairs(ask("pieces")) do table.insert(names, name) end
  end
  return table.move(names, 1, #names, 1, {})
end)
