-- A bag holds one of each piece. They are drawn at random, and an empty bag is filled again.
require "dealing"

local my = variables { bag = {} }

rule("next piece", function()
  if #my.bag == 0 then my.bag = ask("piece names") end
  return table.remove(my.bag, math.random(#my.bag))
end)
