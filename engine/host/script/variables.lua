-- The tables that `variables` returns. Each is a proxy for the table that holds the values, its store.
-- A proxy refuses writes while its file loads, and passes everything on once the load has succeeded.
local ordered_pairs = ...

local proxies = {}
---The metatables of the proxies that the current load has made.
---@type table[]
local guarded = {}

local function refuse()
  error("variables cannot change at the top level of a file, which runs again at every reload. "
    .. "Change them in a handler, or edit their defaults", 0)
end

---Makes a proxy through which `store`, and each table in it, can only be read.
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
  guarded[#guarded + 1] = meta
  return setmetatable({}, meta)
end

---Leaves the proxies of a failed load as they are.
function proxies.forget()
  guarded = {}
end

---Lets the proxies of the current load be written to. The host may have given them another `__store`.
function proxies.open()
  for _, meta in ipairs(guarded) do
    meta.__index = meta.__store
    meta.__newindex = meta.__store
  end
  proxies.forget()
end

return proxies
