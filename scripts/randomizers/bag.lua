-- A bag holds the same number of each piece. They are drawn at random, and an empty bag is filled again.
require "dealing"

local copies = option("bag_copies", { default = 1, min = 1, max = 20,
  about = "How many of each piece a bag holds: 1 for the 7-bag, 2 for the 14-bag." })

local my = variables { bag = {} }

rule("next piece", function()
  if #my.bag == 0 then
    local bag = ask("piece names")
    for i = 1, #bag * (copies - 1) do table.insert(bag, bag[i]) end
    my.bag = bag
  end
  return table.remove(my.bag, math.random(#my.bag))
end)
