-- How fast pieces fall is up to a file in the folder "speeds".
local speed = option("speed", { default = "guideline", choices = files_in "speeds", about = "How the game speeds up." })

require("speeds." .. speed)
