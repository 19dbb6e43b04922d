-- Two games side by side. Each runs these scripts, and the two talk only through `send`.
mode {
  title = "Versus",
  about = "Clear lines to bury your opponent: the bot, a friend, or a TBP program.",
  group = "Guideline",
  seats = 2,
}
require "guideline"
require "bot.spins"
require "attacks"
require "incoming"

hide("Goal")

when("game ends", function()
  if game.over == "lost" then send("opponent lost") end
end)

define_event("opponent lost()", "The other seat has lost its game.")
when("opponent lost", function()
  win("Last one standing")
end)
