-- Reads data files that players write, and says what is wrong with one and where.
--
--   local form = require "form"
--   local level, part = form.read("levels/first.yaml", { title = "text", speed = "number?", board = "text" })
--   local rows = form.rows(part, level, "board", "#.")

---@class Form
local form = {}

---A file, or one entry of a list in it.
---@class FormPart
---@field file string
---@field name? string As in "stage 3".
---@field landmark? string A text on its first line.

---What each field may hold: a kind below, with ? after it if it may be left out, or a list of words.
---The first word is the default.
---@alias FormFields table<string, string|string[]>

local VERSION = 1

---@type table<string, fun(value: any): boolean>
local KINDS = {
  text = function(value) return type(value) == "string" end,
  number = function(value) return type(value) == "number" end,
  ["whole number"] = function(value) return math.type(value) == "integer" and value >= 0 end,
  ["true or false"] = function(value) return type(value) == "boolean" end,
  list = function(value) return type(value) == "table" and value[1] ~= nil end,
  table = function(value) return type(value) == "table" and value[1] == nil end,
}

---Stops the load. The texts after `why` lead to the line at fault.
---@param part FormPart
---@param why string
---@param ... string
function form.reject(part, why, ...)
  reject(part.file, part.name and "in " .. part.name .. ", " .. why or why, part.landmark, ...)
end

---YAML takes the title 1984 for a number, and "2" in quotes for a text.
---@param value any
---@param kind string
---@return any
local function as_meant(value, kind)
  if kind == "text" and math.type(value) == "integer" then return tostring(value) end
  if kind:find("number") and type(value) == "string" then return tonumber(value) or value end
  return value
end

---@param part FormPart
---@param entry table
---@param key string
---@param kind string|string[]
local function check_field(part, entry, key, kind)
  local value = entry[key]
  local wanted
  if type(kind) == "table" then
    for _, word in ipairs(kind) do
      entry[key] = word
      if value == nil or tostring(value):lower() == word:lower() then return end
    end
    wanted = "one of " .. table.concat(kind, ", ")
  else
    wanted = kind:gsub("%?$", "")
    entry[key] = as_meant(value, wanted)
    if KINDS[wanted](entry[key]) or value == nil and wanted ~= kind then return end
    if value == nil then form.reject(part, '"' .. key .. '" is missing or empty', key .. ":") end
    if wanted ~= "text" and wanted ~= "true or false" then wanted = "a " .. wanted end
  end
  local found = (type(value) == "string" and ', not "%s"' or type(value) == "table" and "" or ", not %s"):format(value)
  form.reject(part, '"' .. key .. '" must be ' .. wanted .. found, key .. ":")
end

---Checks that an entry has these fields and no others.
---@param part FormPart
---@param entry any
---@param fields FormFields
function form.check(part, entry, fields)
  local keys = {}
  for key in pairs(fields) do table.insert(keys, key) end
  local known = table.concat(keys, ", ")
  if not KINDS.table(entry) then form.reject(part, "there must be fields by name: " .. known) end
  for key in pairs(entry) do
    if not fields[key] then
      form.reject(part, ('there is no field called "%s". The fields are %s'):format(key, known), tostring(key) .. ":")
    end
  end
  for key, kind in pairs(fields) do check_field(part, entry, key, kind) end
end

---Reads a file and checks its fields. Any file may also have a `version`.
---@param file string
---@param fields FormFields
---@return table content
---@return FormPart part
function form.read(file, fields)
  local content, part = data(file), { file = file }
  if type(content) == "table" then
    if tonumber(content.version or VERSION) ~= VERSION then
      form.reject(part, ("this Moonfall reads version %d, not %s"):format(VERSION, content.version), "version:")
    end
    content.version = nil
  end
  form.check(part, content, fields)
  return content, part
end

---Checks one entry of a list, such as a stage. Messages give its number, and its `title` or `name`.
---@param part FormPart The file.
---@param name string
---@param entry any
---@param fields FormFields
---@return FormPart
function form.entry(part, name, entry, fields)
  local key = fields.title and "title" or "name"
  local title = type(entry) == "table" and entry[key]
  local own = { file = part.file, name = name }
  if type(title) == "string" then own.name, own.landmark = name .. " (" .. title .. ")", key .. ": " .. title end
  form.check(own, entry, fields)
  return own
end

---The rows of a drawing, top first. They must be equally long, and made of `letters`.
---@param part FormPart
---@param entry table
---@param key string The field that holds the drawing.
---@param letters string
---@param most? integer The most rows and columns. Usually 64.
---@return string[]
function form.rows(part, entry, key, letters, most)
  local rows = {}
  for line in entry[key]:gmatch("[^\n/]*[^%s/]") do
    -- Spaces may stand round a /, but one that starts a line would shift its row.
    local row = entry[key]:find("/") and line:match("%S.*") or line
    table.insert(rows, row)
    local stray = row:match("[^" .. letters:gsub("%p", "%%%0") .. "][\128-\191]*")
    local why = stray == " " and ('has a space. An empty cell is a dot, and the rows line up under "%s: |"'):format(key)
      or stray and ('has "%s", but only these will do: %s'):format(stray, letters)
      or #row ~= #rows[1] and ("has %d cells, but row 1 has %d"):format(#row, #rows[1])
    if why then form.reject(part, ("row %d of the %s %s"):format(#rows, key, why), key .. ":", row) end
  end
  most = most or 64
  if #rows == 0 or #rows > most or #rows[1] > most then
    form.reject(part, ("the %s must have 1 to %d rows and columns"):format(key, most), key .. ":")
  end
  return rows
end

local COLORS = { "red", "orange", "yellow", "green", "cyan", "blue", "purple", "brown", "gray", "white", "black" }

---The colour in an entry's field `color`, if it has one: a name, or hex digits as on the web.
---@param part FormPart
---@param entry table
---@return string?
function form.color(part, entry)
  if not entry.color then return nil end
  local color = entry.color:lower():gsub("^grey$", "gray")
  if color:find("^#%x+$") and (#color == 4 or #color == 7 or #color == 9) then return color end
  for _, name in ipairs(COLORS) do
    if color == name then return name end
  end
  local why = 'there is no colour called "%s". Write one like "#ff8800", or one of %s'
  form.reject(part, why:format(entry.color, table.concat(COLORS, ", ")), "color:")
end

return form
