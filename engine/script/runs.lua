-- The coroutines that handlers run on.
local api = ...

local yield = coroutine.yield

-- The host notes what a handler waits for, but only Lua can yield.
for _, name in ipairs { "wait", "wait_until" } do
  local must_pause = api[name]
  api[name] = function(...)
    if must_pause(...) then yield(false) end
  end
end

-- Runs a handler, says that it has ended, and stays for the next one.
---@param handler function
local function work(handler, ...)
  handler(...)
  return work(yield(true))
end

return work
