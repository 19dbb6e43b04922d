modifier { title = "Pentominoes", about = "Eighteen pieces of five blocks each." }
require "dealing"

local mixed = option("mixed", { default = false, about = "Deal the mode's own pieces too." })

local pentominoes = data "pieces.yaml"

-- A turn tries these in order, as { right, up }.
local KICKS = { {0, 0}, {-1, 0}, {1, 0}, {0, -1}, {-1, -1}, {1, -1}, {0, 1}, {-2, 0}, {2, 0}, {0, 2} }

rule("pieces", function(usual)
  local pieces = usual()
  for name, piece in pairs(pentominoes) do
    pieces[name] = { shape = piece.shape, color = piece.color, kicks = KICKS }
  end
  return pieces
end)

-- The randomizer deals from this list.
rule("piece names", function(usual)
  if mixed then return usual() end
  local names = {}
  for name in pairs(pentominoes) do table.insert(names, name) end
  return names
end)
