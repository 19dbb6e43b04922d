# The workshop's words. Those of its blocks are in blocks.yaml.

# The file picker lists these first. Each opens the script that the game in progress uses.
standard_rules:
  - { title: Scoring, about: What each clear is worth., file: scripts/guideline/scoring.lua, or_in: [scripts/scoring] }
  - { title: Spins, about: What counts as a spin., file: scripts/spins/t-spin.lua, or_in: [scripts/spins] }
  - { title: Levels, about: How many lines each level takes., file: scripts/goals/fixed.lua, or_in: [scripts/goals] }
  - { title: Randomizer, about: Which piece comes next., file: scripts/randomizers/bag.lua, or_in: [scripts/randomizers] }
  - { title: Rotation, about: How pieces turn and kick., file: scripts/rotation/srs.lua, or_in: [scripts/rotation] }
  - { title: Gravity, about: How fast pieces fall., file: scripts/speeds/guideline.lua, or_in: [scripts/speeds] }
  - { title: Lock delay, about: How long a piece may rest., file: scripts/lock-down/extended.lua, or_in: [scripts/lock-down] }

# A step ends when the user has done its `until`, or presses Next.
guide:
  - title: Add a block
    text: Drag "when piece locks" into your script. Whatever you put under it runs each time a piece lands.
    points_at: palette
    block: when("piece locks"
    until: edit
  - title: Make it talk
    text: Drag a "say" block under your new "when" block, until its shadow shows there.
    points_at: palette
    block: say(
    until: edit
  - title: Choose the words
    text: Click the words in your "say" block, type your own, and press Enter. Numbers change in the same way.
    points_at: script
    until: edit
  - title: Try it
    text: Click the game and play. Your blocks glow as they run. Esc stops time again.
    points_at: game
    until: play
  - title: Peek behind the blocks
    text: Press Text to see the same script in Lua. You can change it either way.
    points_at: text
    until: flip
  - title: Every rule is yours
    text: Scoring, gravity and the rest are scripts too. Open the list of files to see them.
    points_at: files
    until: pick_file
  - title: Give it to a friend
    text: Everything is saved as you go. Share makes one file that a friend can play.
    points_at: share
    until: share

keys:
  - [F12, Open or close the workshop]
  - [Ctrl+P, Play. Esc stops]
  - [F5, Restart]
  - [Ctrl+B, Let the bot play]
  - [F8, What if]
  - [Ctrl+Z and Ctrl+Y, Undo and redo]
  - [Ctrl+Tab, Blocks or text]
  - [Ctrl+S, Save typed text]
  - [Ctrl+O, Open another script]
  - [F4, Go to the error]
  - ["`", The console. Tab turns its pages]
  - [Ctrl+J, Fold or unfold the pages]
  - [Ctrl+E, Share]
  - [F6, Visit every button with the arrows]
