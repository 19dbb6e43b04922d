# What `check` says to someone who names an event or a rule as Scratch would.
# An entry applies when the unknown name has one of its `words` in it.

events:
  - words: [flag, start, begin]
    advice: Write when("game starts", ...).
  - words: [key, pressed, arrow]
    advice: 'Write when("button pressed", function(button) ... end), and ask which it was: if button == "hard" then.'
  - words: [receive, message]
    advice: Write the message's own name, as in when("party", ...), and send it with broadcast("party").
  - words: [timer, second, seconds, tick]
    advice: Write every(1, function() ... end).
  - words: [clone, spawn, spawns]
    advice: Write when("piece appears", ...).
  - words: [touching, land, lands, placed]
    advice: Write when("piece locks", ...).

rules:
  - words: [speed, fast, slow]
    advice: 'Write rule("gravity", 0.2): the seconds that a piece takes to fall one row.'
  - words: [score]
    advice: Write rule("points", ...) for what a lock is worth, or set game.score in a handler.
  - words: [size]
    advice: Write rule("piece scale", 2) for bigger pieces, or rule("board", { width = 12, height = 20 }).
  - words: [costume, color, colour, backdrop, background]
    advice: How things look is decided in looks.lua.
