# Each randomizer against its definition. The margins are about three standard deviations.
name: a 7-bag deals 1 of each piece, shuffled
options: { bag_copies: 1 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 4200 do dealt[i] = ask("next piece") end
      local counts, even = {}, true
      for i, name in ipairs(dealt) do
        counts[name] = (counts[name] or 0) + 1
        even = even and counts[name] <= 1 * math.ceil(i / 7)
      end
      print(even)
      local repeats = 0
      for i = 2, #dealt do
        if dealt[i] == dealt[i - 1] then repeats = repeats + 1 end
      end
      -- Within a bag a piece repeats 0 times in 6, and across two bags once in 7.
      print(math.abs(repeats / #dealt - (0 + 1 / 7) / 7) < 0.012)
    end)
expect: { log: ["true", "true"] }
---
name: a 14-bag deals 2 of each piece, shuffled
options: { bag_copies: 2 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 4200 do dealt[i] = ask("next piece") end
      local counts, even = {}, true
      for i, name in ipairs(dealt) do
        counts[name] = (counts[name] or 0) + 1
        even = even and counts[name] <= 2 * math.ceil(i / 14)
      end
      print(even)
      local repeats = 0
      for i = 2, #dealt do
        if dealt[i] == dealt[i - 1] then repeats = repeats + 1 end
      end
      -- Within a bag a piece repeats 1 times in 13, and across two bags once in 7.
      print(math.abs(repeats / #dealt - (1 + 1 / 7) / 14) < 0.012)
    end)
expect: { log: ["true", "true"] }
---
name: a 21-bag deals 3 of each piece, shuffled
options: { bag_copies: 3 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 4200 do dealt[i] = ask("next piece") end
      local counts, even = {}, true
      for i, name in ipairs(dealt) do
        counts[name] = (counts[name] or 0) + 1
        even = even and counts[name] <= 3 * math.ceil(i / 21)
      end
      print(even)
      local repeats = 0
      for i = 2, #dealt do
        if dealt[i] == dealt[i - 1] then repeats = repeats + 1 end
      end
      -- Within a bag a piece repeats 2 times in 20, and across two bags once in 7.
      print(math.abs(repeats / #dealt - (2 + 1 / 7) / 21) < 0.012)
    end)
expect: { log: ["true", "true"] }
---
name: uniform deals even shares, and repeats once in 7
options: { randomizer: uniform }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 7000 do dealt[i] = ask("next piece") end
      local counts, worst = {}, 0
      for _, name in ipairs(dealt) do counts[name] = (counts[name] or 0) + 1 end
      for name in ("IOTSZJL"):gmatch(".") do
        worst = math.max(worst, math.abs(counts[name] / #dealt - 1 / 7))
      end
      print(worst < 0.014)
      local repeats = 0
      for i = 2, #dealt do
        if dealt[i] == dealt[i - 1] then repeats = repeats + 1 end
      end
      print(math.abs(repeats / #dealt - 1 / 7) < 0.013)
    end)
expect: { log: ["true", "true"] }
---
name: recency repeats in 0.24% of draws
options: { randomizer: recency }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 7000 do dealt[i] = ask("next piece") end
      local repeats = 0
      for i = 2, #dealt do
        if dealt[i] == dealt[i - 1] then repeats = repeats + 1 end
      end
      print(math.abs(repeats / #dealt - 0.0024) < 0.0018)
    end)
expect: { log: ["true"] }
---
name: recency weighs a piece by its age to the exponent
options: { randomizer: recency, recency_exponent: 1.5 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 4000 do dealt[i] = ask("next piece") end
      -- How often the likeliest piece came, against how often its weight says that it should.
      local last, count, came, due = {}, {}, 0, 0
      for i, piece in ipairs(dealt) do
        local total, most, likeliest = 0, 0, nil
        for name in ("IOTSZJL"):gmatch(".") do
          local weight = (i - (last[name] or 0)) ^ 1.5
          total = total + weight
          if weight > most then most, likeliest = weight, name end
        end
        came, due = came + (piece == likeliest and 1 or 0), due + most / total
        last[piece], count[piece] = i, (count[piece] or 0) + 1
      end
      print(math.abs(came / due - 1) < 0.06)
    end)
expect: { log: ["true"] }
---
name: balance weighs a piece by e to the minus its count
options: { randomizer: balance }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 4000 do dealt[i] = ask("next piece") end
      -- How often the likeliest piece came, against how often its weight says that it should.
      local last, count, came, due = {}, {}, 0, 0
      for i, piece in ipairs(dealt) do
        local total, most, likeliest = 0, 0, nil
        for name in ("IOTSZJL"):gmatch(".") do
          local weight = math.exp(i / 7 - (count[name] or 0))
          total = total + weight
          if weight > most then most, likeliest = weight, name end
        end
        came, due = came + (piece == likeliest and 1 or 0), due + most / total
        last[piece], count[piece] = i, (count[piece] or 0) + 1
      end
      print(math.abs(came / due - 1) < 0.06)
    end)
expect: { log: ["true"] }
---
name: tgm deals a recent piece only when four rolls all are
options: { randomizer: tgm }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 7000 do dealt[i] = ask("next piece") end
      local came, due = 0, 0
      for i = 5, #dealt do
        local recent, kinds = {}, 0
        for back = 1, 4 do
          kinds = kinds + (recent[dealt[i - back]] and 0 or 1)
          recent[dealt[i - back]] = true
        end
        came, due = came + (recent[dealt[i]] and 1 or 0), due + (kinds / 7) ^ 4
      end
      print(math.abs(came / due - 1) < 0.12)
    end)
expect: { log: ["true"] }
---
name: tgm never starts with S, Z or O
options: { randomizer: tgm }
mods: [probe]
files:
  probe.lua: |
    rule("piece names", function() return { "S", "Z", "O", "S", "Z", "O", "T" } end)
expect: { piece: { name: T } }
---
name: nes has the bias of its second roll
options: { randomizer: nes }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 7000 do dealt[i] = ask("next piece") end
      -- A quarter of the rolls are made again, on eight sides folded into seven: (roll + spawn id) mod 7.
      local favoured, came = { T = "Z", J = "T", Z = "J", O = "O", S = "S", L = "T", I = "S" }, 0
      local due = 0
      for i = 2, #dealt do
        local before = dealt[i - 1]
        came = came + (dealt[i] == favoured[before] and 1 or 0)
        due = due + (favoured[before] == before and 0 or 1 / 8) + 2 / 32
      end
      print(math.abs(came / due - 1) < 0.09)
    end)
expect: { log: ["true"] }
---
name: gameboy deals L 10.7%, J, I and Z 13.7%, and the rest 16.1%
options: { randomizer: gameboy }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      local dealt = {}
      for i = 1, 7000 do dealt[i] = ask("next piece") end
      local counts, worst = {}, 0
      for _, name in ipairs(dealt) do counts[name] = (counts[name] or 0) + 1 end
      for name in ("IOTSZJL"):gmatch(".") do
        worst = math.max(worst, math.abs(counts[name] / #dealt - (name == "L" and 0.107 or ("JIZ"):find(name) and 0.137 or 0.161)))
      end
      print(worst < 0.014)
    end)
expect: { log: ["true"] }
---
name: bag deals from any set of pieces
options: { randomizer: bag }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: uniform deals from any set of pieces
options: { randomizer: uniform }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: recency deals from any set of pieces
options: { randomizer: recency }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: balance deals from any set of pieces
options: { randomizer: balance }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: tgm deals from any set of pieces
options: { randomizer: tgm }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: nes deals from any set of pieces
options: { randomizer: nes }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: gameboy deals from any set of pieces
options: { randomizer: gameboy }
mods: [probe]
files:
  probe.lua: |
    rule("pieces", { A = { shape = "#" }, B = { shape = "##" }, C = { shape = "###" } })
    when("game starts", function()
      local dealt = {}
      for i = 1, 60 do dealt[i] = ask("next piece") end
      local seen = {}
      for _, name in ipairs(dealt) do seen[name] = true end
      for name in pairs(seen) do print(name) end
    end)
expect: { log: ["A", "B", "C"] }
---
name: a new file in the folder is a choice
options: { randomizer: last }
files:
  randomizers/last.lua: rule("next piece", function() return table.remove(ask("piece names"), 3) end)
expect: { queue: [L, L, L, L, L] }
