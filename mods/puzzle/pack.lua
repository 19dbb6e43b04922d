-- Reads the chosen pack from puzzles/, and returns its stages.
local form = require "form"
local presses = require "presses"
local setup = require "setup"

local WIDTH, MOST_ROWS, MOST_PIECES = 10, 20, 64

local name = option("pack", { default = "moonfall", choices = files_in "puzzles",
                              about = "The stages to play. A YAML file in puzzles/ adds a pack." })

---@class Stage
---@field title string
---@field hint string
---@field rows string[]
---@field pieces string[]
---@field solution string[] For each piece, the presses in words.

---@param part FormPart
---@param lines any[]
---@return string[]
local function read_solution(part, lines)
  local solution = {}
  for number, line in ipairs(lines) do
    local buttons = {}
    for word in (type(line) == "string" and line or "?"):gmatch("%S+") do
      if not presses.WORDS[word] then
        local why = ('line %d of the solution has "%s", which is no button'):format(number, word)
        form.reject(part, why, "solution:", word)
      end
      table.insert(buttons, word)
    end
    solution[number] = presses.spell(buttons)
  end
  return solution
end

---@param part FormPart
---@param entry table
---@return Stage
local function read_stage(part, entry)
  entry.pieces = entry.pieces:upper()
  local rows, pieces = form.rows(part, entry, "board", "#."), setup.letters(entry.pieces)
  if #rows[1] ~= WIDTH or #rows > MOST_ROWS then
    form.reject(part, ("the board must be %d wide and at most %d high"):format(WIDTH, MOST_ROWS), "board:")
  end
  if entry.pieces:find("[^IJLOSTZ%s,]") or #pieces < 1 or #pieces > MOST_PIECES then
    form.reject(part, ("the pieces must be 1 to %d of the letters IJLOSTZ"):format(MOST_PIECES), "pieces:")
  end
  local _, blocks = entry.board:gsub("#", "")
  if (blocks + 4 * #pieces) % WIDTH ~= 0 then
    local why = "the board and the pieces have %d cells, which is not a whole number of rows"
    form.reject(part, why:format(blocks + 4 * #pieces), "board:")
  end
  if entry.solution and #entry.solution ~= #pieces then
    form.reject(part, ("the solution needs a line for each of the %d pieces"):format(#pieces), "solution:")
  end
  local solution = read_solution(part, entry.solution or {})
  return { title = entry.title or "", hint = entry.hint or "", rows = rows, pieces = pieces, solution = solution }
end

local FIELDS = { title = "text?", hint = "text?", board = "text", pieces = "text", solution = "list?" }

local pack, whole = form.read("puzzles/" .. name .. ".yaml", { stages = "list" })
local stages = {}
for number, entry in ipairs(pack.stages) do
  stages[number] = read_stage(form.entry(whole, "stage " .. number, entry, FIELDS), entry)
end
return stages
