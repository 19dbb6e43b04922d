mode { title = "Ascent", about = "One piece that never locks. Turn it to climb between the pegs, and touch the gems.",
       group = "Challenges", unlocked_by = "puzzle",
       fixed = { rotation = "ocular", previews = 0, randomizer = "bag", level = 1, goal = "fixed",
                 speed_up = "guideline", scoring = "simple", spins = "all-spin", lock = "timed",
                 initial_actions = false } }
require "ultra"
local tower = require "tower"

local IS_TURN = { cw = true, ccw = true, flip = true }
local IS_DROP = { down = true, sonic = true, hard = true }

-- `place` is where the piece was at the latest hold. The looks colour the gems by `turns`.
local my = variables { place = { x = 1, y = 0, facing = "up" }, turns = 0 }

rule("gravity", 1)
rule("lock delay", math.huge)
rule("can hold", true)
rule("button", function(usual, name) return not IS_DROP[name] and usual(name) end)
rule("points", function(usual, lock) return lock.gems or usual(lock) end)
rule("may end", function(usual, result, why) return why ~= "Block out" and usual(result, why) end)

-- The L climbs and the J waits in hold, unless a modifier has taken them away.
rule("next piece", function(usual) return ask("pieces").L and "L" or usual() end)

when("game starts", function()
  if ask("pieces").J then game.hold = "J" end
  tower.build()
end)

-- A hold swaps the pieces in place.
when("button pressed", function(name)
  local piece = game.piece
  if name == "hold" and piece then my.place = { x = piece.x, y = piece.y, facing = piece.facing } end
end)

local function take_place() place_piece(my.place.x, my.place.y, my.place.facing) end
when("piece enters", take_place)
when("piece appears", take_place)

---Gems are paid for through the rule "points", as if the piece had locked.
---@param piece Piece
local function collect(piece)
  local gems = tower.take_gems(piece.cells)
  if gems == 0 then return end
  local touch = { piece = piece.name, cells = piece.cells, gems = gems, lines = 0, cleared = {},
                  combo = 0, back_to_back = false, perfect = false }
  game.score = game.score + math.floor(ask("points", touch))
  play_sound("combo")
end

when("button pressed", function(name)
  if not IS_TURN[name] then return end
  wait(0) -- Until the turn has been tried.
  local piece = game.piece
  if not piece then return end
  my.turns = my.turns + 1
  collect(piece)
  if tower.is_high(piece.cells) then
    tower.scroll()
    place_piece(piece.x, piece.y - 1, piece.facing)
    game.lines = game.lines + 1
  end
end)

for _, label in ipairs { "Level", "Lines", "Goal" } do hide(label) end
show("Rows scrolled", game, "lines")
