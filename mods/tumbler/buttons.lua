-- Three more buttons, and hold for those who ask for it.
local box = require "box"

local has_hold = option("hold", { default = false, about = "Whether you may hold a piece." })
if has_hold then require "guideline.hold" end

button("up", { key = "E", about = "Lift" })
button("fly_away", { key = "Q", about = "Discard" })
button("freeze", { key = "G", about = "Freeze" })

local my = variables { frozen = 0 }

rule("button", function(usual, name)
  if name == "hold" and not has_hold or name == "freeze" and my.frozen >= box.now().freezes then return false end
  return usual(name)
end)

---@type table<string, fun(piece: Piece)>
local actions = {}

---One row up, but no higher than a piece appears.
function actions.up(piece)
  local ceiling = ask("spawn", piece.name, 1, 1).y
  for _, cell in ipairs(piece.cells) do
    if cell.y >= math.max(ceiling, game.board.height) then return end
  end
  if move_piece(0, 1) then play_sound("move") end
end

---The piece goes at no cost, and the board does not turn.
function actions.fly_away(piece)
  broadcast("piece flies away", piece.name, piece.cells)
  play_sound("hold")
  remove_piece()
end

---The piece locks in the air, if all of it is inside the box.
function actions.freeze(piece)
  for _, cell in ipairs(piece.cells) do
    if box.is_outside(cell) then return end
  end
  my.frozen = my.frozen + 1
  lock_piece()
end

when("button pressed", function(name)
  local piece = game.piece
  if piece and actions[name] then actions[name](piece) end
end)
