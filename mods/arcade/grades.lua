-- The score earns the grades from 9 to S9. Grand Master takes three checks of score and time as well.
local GRADES = {
  { "9", 0 }, { "8", 400 }, { "7", 800 }, { "6", 1400 }, { "5", 2000 }, { "4", 3500 },
  { "3", 5500 }, { "2", 8000 }, { "1", 12000 },
  { "S1", 16000 }, { "S2", 22000 }, { "S3", 30000 }, { "S4", 40000 }, { "S5", 52000 },
  { "S6", 66000 }, { "S7", 82000 }, { "S8", 100000 }, { "S9", 120000 },
}
local CHECKS = {
  { level = 300, score = 12000, seconds = 4 * 60 + 15 },
  { level = 500, score = 40000, seconds = 7 * 60 + 30 },
  { level = 999, score = 126000, seconds = 13 * 60 + 30 },
}
local LAST_LEVEL = 999
local CREDITS = 2968 / 60

local my = variables { grade = "9", next_grade = GRADES[2][2], checks_passed = 0 }

local function follow_score()
  local before = my.grade
  for i, grade in ipairs(GRADES) do
    if game.score >= grade[2] then
      my.grade, my.next_grade = grade[1], GRADES[i + 1] and GRADES[i + 1][2] or "?"
    end
  end
  if my.grade ~= before then
    say("Grade " .. my.grade)
    play_sound("level_up")
  end
end

when("levels cleared", function(before)
  if before >= LAST_LEVEL then return end
  follow_score()
  for _, check in ipairs(CHECKS) do
    local is_reached = before < check.level and game.level >= check.level
    if is_reached and game.score >= check.score and game.time <= check.seconds then
      my.checks_passed = my.checks_passed + 1
    end
  end
  if game.level < LAST_LEVEL then return end
  if my.checks_passed < #CHECKS then return win("Grade " .. my.grade) end

  -- A Grand Master plays on while the credits roll, and nothing can take the grade away.
  my.grade = "GM"
  say("Grand Master")
  wait(CREDITS)
  win("Grand Master")
end)

rule("may end", function(usual, result, why)
  return (result == "won" or my.grade ~= "GM") and usual(result, why)
end)

when("ending refused", function(result)
  if result == "lost" and my.grade == "GM" then win("Grand Master") end
end)

show("Grade", my, "grade")
show("Next grade", my, "next_grade")
