-- Soft drop as on the NES and the Game Boy. Each piece needs a fresh press, left and right interrupt it,
-- and it pays a point for each row of the unbroken push that ends in the lock.
local my = variables {
  pressed = false, -- Whether down was pressed for this piece, and still counts.
  from_row = false, -- Where the push began, while there is one.
  run = 0, -- Goes up when a push ends.
}

rule("button", function(usual, button)
  return button == "down" and usual(button) and "script" or usual(button)
end)

define_rule("soft drop resumes(): boolean", "Whether a soft drop goes on once left and right are let go.")
rule("soft drop resumes", false)

local function stop()
  my.from_row, my.run = false, my.run + 1
end

local function step()
  if not drop_piece("down") then broadcast("fall blocked") end
end

---@param at_once boolean Whether the first row comes without a wait.
local function follow_buttons(at_once)
  local piece, is_sideways = game.piece, is_pressed("left") or is_pressed("right")
  if not piece or not is_pressed("down") or is_sideways and not ask("soft drop resumes") then my.pressed = false end
  if not piece or not my.pressed or is_sideways then return stop() end
  if my.from_row then return end

  local run = my.run
  my.from_row = piece.y
  if at_once then step() end
  while true do
    wait(ask("soft drop"))
    if my.run ~= run or not game.piece then return end
    step()
  end
end

when("button pressed", function(button)
  if button == "down" then my.pressed = true end
  follow_buttons(button == "down")
end)

when("button released", function() follow_buttons(false) end)

when("piece locks", function(lock)
  if my.from_row then game.score = game.score + math.max(my.from_row - lock.y, 0) end
  my.pressed = false
  stop()
end)
