-- The tables that `variables` returns. Each stands in front of the table that holds the values:
-- it refuses writes while its file loads, and lets everything through once the load has taken over.
local ordered_pairs = ...

local proxies = {}
local unfinished = {}

local function refuse()
  error("variables cannot change at the top level of a file, which runs again at every reload. "
    .. "Change them in a handler, or edit their defaults", 0)
end

---@param store table
---@return table
function proxies.guard(store)
  local meta = { __store = store, __newindex = refuse }
  function meta.__index(_, key)
    local value = store[key]
    return type(value) == "table" and proxies.guard(value) or value
  end
  function meta.__len() return #meta.__store end
  function meta.__pairs(proxy)
    local step, state, key = ordered_pairs(meta.__store)
    return function()
      key = step(state, key)
      if key ~= nil then return key, proxy[key] end
    end
  end
  unfinished[#unfinished + 1] = meta
  return setmetatable({}, meta)
end

function proxies.forget()
  unfinished = {}
end

function proxies.open()
  for _, meta in ipairs(unfinished) do meta.__index, meta.__newindex = meta.__store, meta.__store end
  proxies.forget()
end

return proxies
