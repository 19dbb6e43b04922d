mode { title = "My mod", about = "A game of my own." }
require "guideline"
