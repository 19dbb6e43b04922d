-- Key repeat as on the NES and the Game Boy. It takes its timings from the rules "das" and "arr", and differs
-- from the modern kind: it stands still between pieces, right beats left, and a blocked press is fully charged.
local my = variables {
  time_left = 0.0, -- Until the next repeat, as of `since`.
  since = false, -- When it last began to count down, while it does.
  run = 0, -- Goes up at every change, which ends the countdown under way.
}

rule("button", function(usual, button)
  return (button == "left" or button == "right") and usual(button) and "script" or usual(button)
end)

define_rule("frame(): number", "The seconds in a console's frame. A blocked shift is tried again in each.")
rule("frame", 1 / 60)

define_rule("can shift(): boolean", "Whether left and right work just now.")
rule("can shift", true)

define_rule("keep charge(): boolean",
  "Whether a press that cannot move a piece inherits the charge of the press before.")
rule("keep charge", false)

---How far a step goes to the right, or nil if nothing is pushing the piece.
---@return integer?
local function push()
  local piece = game.piece
  if not piece or not ask("can shift") then return nil end
  if is_pressed("right") then return piece.step end
  return is_pressed("left") and -piece.step or nil
end

local function stop()
  if my.since then my.time_left = math.max(my.time_left - (game.time - my.since), 0) end
  my.since, my.run = false, my.run + 1
end

local function carry_on()
  stop()
  local run, dx = my.run, push()
  while dx do
    my.since = game.time
    wait(my.time_left)
    if my.run ~= run then return end
    my.time_left = move_piece(dx, 0) and ask("arr") or ask("frame")
  end
end

when("game starts", function()
  my.time_left = ask("das")
end)

when("button pressed", function(button)
  if button == "left" or button == "right" then
    stop()
    local dx = push()
    if dx then
      my.time_left = move_piece(dx, 0) and ask("das") or ask("frame")
    elseif not ask("keep charge") then
      my.time_left = ask("das")
    end
  end
  carry_on()
end)

when("button released", carry_on)
when("piece appears", carry_on)
when("piece locks", stop)
when("scripts reload", carry_on)
