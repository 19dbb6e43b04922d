-- `string.rep` and `string.format`, which could otherwise hang or show an address.
local modules = ...

local host, checks, tostring = modules.host, modules.checks, modules.metatables.tostring
local raw_format, raw_gmatch, raw_rep = string.format, string.gmatch, string.rep
local pack, unpack = table.pack, table.unpack

-- The sign of a NaN differs between machines, so each is formatted as this one.
local NOT_A_NUMBER = math.abs(0 / 0)
local BYTES_PER_INSTRUCTION = 8
-- Nothing can stop Lua going through a form or quoting a text, so a long one is paid for first.
local LONG_TEXT, LETTER_COST = 1000, 4

local library = {}

---@param text string
---@param count integer
---@param between string?
---@return string
function library.rep(text, count, between)
  text = checks.text("string.rep", 1, text)
  count = checks.integer("string.rep", 2, count)
  between = between == nil and "" or checks.text("string.rep", 3, between)
  -- Lua would go round its loop `count` times, with no limit to stop it.
  if text == "" and between == "" then return "" end
  local repeated = checks.delegate("string.rep", raw_rep, text, count, between)
  host.charge(#repeated // BYTES_PER_INSTRUCTION)
  return repeated
end

---@param form string
---@return string
function library.format(form, ...)
  form = checks.text("string.format", 1, form)
  if #form > LONG_TEXT then host.charge(#form * LETTER_COST) end
  local values, index = pack(...), 0
  for conversion in raw_gmatch(form, "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then host.fail("format cannot use %p, because an address differs from run to run") end
    if conversion ~= "%" then
      index = index + 1
      local value = values[index]
      if conversion == "s" then
        values[index] = tostring(value)
        if #values[index] > LONG_TEXT then host.charge(#values[index] // BYTES_PER_INSTRUCTION) end
      elseif value ~= value then
        values[index] = NOT_A_NUMBER
      elseif type(value) == "string" and #value > LONG_TEXT then
        host.charge(#value * LETTER_COST)
      end
    end
  end
  local text = checks.delegate("string.format", raw_format, form, unpack(values, 1, values.n))
  return text
end

return library
