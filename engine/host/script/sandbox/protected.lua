-- `pcall`, `xpcall` and coroutines: all that can catch an error. None of them can catch a limit's error.
local modules = ...

local host, checks = modules.host, modules.checks
local caught, charge, fail = host.caught, host.charge, host.fail
local raw_pcall, raw_coroutine, select, type = pcall, coroutine, select, type

-- Each coroutine has its own count of instructions, so the work cap would never see many short turns.
-- That is why making one is charged, and why resuming one at least has the cap look at its clock.
local COROUTINE_COST = 500

local library = { coroutine = {} }

---@param ok boolean
---@return boolean, any ...
local function screened(ok, ...)
  if ok then return true, ... end
  return false, caught((...))
end

---@return boolean, any ...
function library.pcall(...)
  if ... == nil and select("#", ...) == 0 then host.bad_argument("pcall", 1, "value expected") end
  return screened(raw_pcall(...))
end

---@param handler function
---@param ok boolean
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then return true, ... end
  local _, result = library.pcall(handler, ...)
  return false, result
end

---The handler runs after the stack has unwound, because a real one could run with the work cap off.
---@param body function
---@param handler function
---@return boolean, any ...
function library.xpcall(body, handler, ...)
  if not modules.objects.metafield(handler, "__call") then checks.expect("xpcall", 2, handler, "function") end
  return handled(handler, library.pcall(body, ...))
end

-- A script can reach only the coroutines that scripts made. Those that run handlers all appear as this one.
local main = raw_coroutine.create(function() end)
---@type table<thread, boolean>
local made_by_script = setmetatable({}, { __mode = "k" })

---@param name string
---@param body function
---@return thread
local function create(name, body)
  checks.expect(name, 1, body, "function")
  charge(COROUTINE_COST)
  local thread = raw_coroutine.create(body)
  made_by_script[thread] = true
  return thread
end

---@param body function
---@return thread
function library.coroutine.create(body)
  local thread = create("coroutine.create", body)
  return thread
end

---@return thread
---@return boolean is_main
function library.coroutine.running()
  local thread = raw_coroutine.running()
  if made_by_script[thread] then return thread, false end
  return main, true
end

---@param thread thread
---@return string
function library.coroutine.status(thread)
  checks.expect("coroutine.status", 1, thread, "thread")
  if thread ~= main then return raw_coroutine.status(thread) end
  return library.coroutine.running() == main and "running" or "normal"
end

---@param thread thread
---@return boolean, any ...
function library.coroutine.resume(thread, ...)
  if type(thread) ~= "thread" then checks.wrong_type("coroutine.resume", 1, thread, "thread") end
  if thread == main then return false, "cannot resume non-suspended coroutine" end
  charge(0)
  return screened(raw_coroutine.resume(thread, ...))
end

---@param ok boolean
---@return any ...
local function unwrapped(ok, ...)
  if ok then return ... end
  local problem = caught((...))
  if type(problem) == "string" then problem = host.position() .. problem end
  error(problem, 0)
end

---@param body function
---@return function
function library.coroutine.wrap(body)
  local thread = create("coroutine.wrap", body)
  return function(...)
    charge(0)
    return unwrapped(raw_coroutine.resume(thread, ...))
  end
end

---@param thread thread
---@return boolean, any
function library.coroutine.close(thread)
  checks.expect("coroutine.close", 1, thread, "thread")
  local status = library.coroutine.status(thread)
  if status == "running" or status == "normal" then fail("cannot close a " .. status .. " coroutine") end
  return screened(raw_coroutine.close(thread))
end

---@param thread thread?
---@return boolean
function library.coroutine.isyieldable(thread)
  if thread == nil then thread = library.coroutine.running() end
  checks.expect("coroutine.isyieldable", 1, thread, "thread")
  return thread ~= main and raw_coroutine.isyieldable(thread)
end

---@return any ...
function library.coroutine.yield(...)
  if not made_by_script[raw_coroutine.running()] then
    error("attempt to yield from outside a coroutine. A handler can wait()", 0)
  end
  return raw_coroutine.yield(...)
end

return library
