-- The level to start at. It has a file of its own so that it can come first in the menu.
return option("level", { default = 1, min = 1, max = 999, about = "The level to start at." })
