-- The rules, events and fields that every game has, though only scripts use them. This runs before the mode.
-- Replays from before this file existed play with it too, so keep these defaults and checks as they are.

define_rule("points(lock: Lock): number",
  "The whole award for a lock, bonuses included and drop points not. The guideline scripts ask it, and round it down.",
  {
    default = 0,
    check = function(points)
      if type(points) ~= "number" or not math.tointeger(points // 1) then return "a number" end
    end,
  })

define_rule("goal(level: integer): number",
  "Lines needed to finish that level. The guideline scripts ask it when the level changes, and at a reload.",
  {
    default = math.huge,
    check = function(lines)
      local is_positive = type(lines) == "number" and lines > 0
      if not is_positive then return "a number above 0" end
    end,
  })

define_rule("chains count(): boolean",
  "Whether a clear by `clear_again` counts for the score, lines and combo. `guideline.chains` says yes.",
  { default = false })

define_event("level rises()", "The level's goal was reached. The guideline scripts broadcast it.")

define_lock_field("combo: integer?", "0 for a clear, 1 for the next one in a row, and so on.")
define_lock_field("back_to_back: boolean?", "Whether this clear and the one before were both difficult.")
define_lock_field("perfect: boolean?", "Whether the clear emptied the board.")
define_lock_field("points: integer?", "What it scored.")
