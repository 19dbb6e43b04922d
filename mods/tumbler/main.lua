mode { title = "Tumbler", about = "The board turns a quarter after every piece. Fill a row in the lit zone to clear it.",
       group = "Turning boards" }

require "box"
require "sets"
require "falling"
require "clearing"
require "guideline.streaks"
require "scoring"
require "turning"
require "buttons"
require "guideline.call-outs"
require "guideline.sounds"
