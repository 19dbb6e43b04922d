-- A piece that has come more often than the others is less likely, so the counts stay close.
local dealing = require "dealing"

local my = variables { dealt = {} }

rule("next piece", function()
  local fewest = math.huge
  for _, name in ipairs(ask("piece names")) do fewest = math.min(fewest, my.dealt[name] or 0) end

  local piece = dealing.by_weight(function(name)
    return math.exp(fewest - (my.dealt[name] or 0))
  end)
  my.dealt[piece] = (my.dealt[piece] or 0) + 1
  return piece
end)
