-- After each piece: clear, turn, clear again, and only then the next piece.
local box = require "box"

local SECONDS = 0.3

local turn = option("turn", { choices = { "cw", "ccw", "random", "none" },
                              about = "Clockwise, counter-clockwise, either way by chance, or not at all." })

-- `turning` is the turn under way. The board changes when it ends, and until then the looks show it on its way.
local my = variables { is_busy = false, turning = false }

---@return boolean
local function board_turns() return turn ~= "none" and box.now().turns ~= "nothing" end

---@param delay number Seconds until the turn begins.
local function tumble(delay)
  if not board_turns() or my.is_busy then return end
  my.is_busy = true
  wait(delay)
  local is_clockwise = turn == "cw" or turn == "random" and math.random(2) == 1
  my.turning = { degrees = is_clockwise and 90 or -90, from = game.time, seconds = SECONDS }
  wait(SECONDS)
  box.turn(is_clockwise and 1 or 3)
  my.is_busy, my.turning = false, false
  broadcast("board turns", is_clockwise and "cw" or "ccw")
  clear_again()
end

when("piece locks", function(lock) tumble(#lock.cleared > 0 and ask("clear delay", lock) or 0) end)
when("piece falls out", function() tumble(0) end)

rule("spawn delay", function(usual, lock) return my.is_busy and SECONDS or usual(lock) end)
rule("can spawn", function(usual) return not my.is_busy and usual() end)

rule("bot hints", function(usual)
  local hints = usual()
  hints.rows = { from = box.now().zone.from, to = box.now().zone.to }
  hints.turn = board_turns() and turn or nil
  hints.barriers_turn = box.now().turns == "board"
  if hints.turn and box.now().spawn == "middle" then -- The walls are the safe place, and the middle must stay clear.
    hints.weights = {
      crowding = -0.6, rim = -0.75, shut_sides = 0, holes = -0.16, row_changes = -0.7, column_changes = -0.7,
      blocks = -0.5, sealed = -1.35, nooks = -0.26, fullness = 3.4, near_full = 0.1, landing = -0.03,
    }
  end
  return hints
end)
