# Clears that no lock causes.
name: by default a clear by clear_again is left for the mod to pay
mods: [sweep]
files:
  sweep.lua: |
    when("game starts", function()
      game.board:paint("#.........\n##########")
      clear_again()
    end)
expect: { lines: 0, score: 0, goal: 10, board: ["#........."] }
---
name: with guideline.chains it scores and counts
mods: [sweep]
files:
  sweep.lua: |
    require "guideline.chains"
    when("game starts", function()
      game.board:paint("#.........\n##########\n##########")
      clear_again()
    end)
expect: { lines: 2, score: 300, goal: 8, board: ["#........."] }
---
name: a chain goes on with the lock's combo, and the lock is paid once
mods: [sweep]
files:
  sweep.lua: |
    require "guideline.chains"
    when("lines clear", function(lock)
      print(lock.combo, lock.points)
      if lock.piece == "" then return end
      game.board:paint("#.........\n##########")
      clear_again()
    end)
board: ["#.........", "###....###"]
queue: I
steps: hard
expect: { lines: 2, log: ["0\t100", "1\t150"] }
---
name: a chain can finish a sprint
mode: sprint
mods: [sweep]
files:
  sweep.lua: |
    require "guideline.chains"
    when("game starts", function()
      for _ = 1, 10 do
        game.board:paint(("##########\n"):rep(4))
        clear_again()
        wait(0.01)
      end
    end)
steps: 1s
expect: { lines: 40, over: won }
