-- A stand-in for Tabletop Simulator, and three players who play a whole game in its chat.
-- Usage: lua5.2 tabletop_simulator.lua SCRIPT dkjson|cjson
local script, library = ...
local http, ltn12, json = require("socket.http"), require("ltn12"), require(library)

local later = {} -- The host runs callbacks on later frames.
local function defer(callback) later[#later + 1] = callback end

JSON = { encode = function(value) return json.encode(value) end, decode = function(text) return (json.decode(text)) end }

WebRequest = {
  custom = function(url, method, download, data, headers, callback)
    local pieces = {}
    headers["Content-Length"] = tostring(#data)
    local ok, status = http.request({ url = url, method = method, headers = headers, source = ltn12.source.string(data), sink = ltn12.sink.table(pieces) })
    local text = download and table.concat(pieces) or nil
    defer(function() callback({ is_error = not ok, error = not ok and status or nil, response_code = ok and status, text = text }) end)
  end,
}

Wait = { frames = function(callback) defer(callback) end }
function Wait.condition(callback, condition)
  defer(function() if condition() then callback() else Wait.condition(callback, condition) end end)
end

math.randomseed(1)
local function new_die()
  local die, value = { resting = true }, 1
  local function tumble(frames)
    if frames > 0 then return defer(function() tumble(frames - 1) end) end
    value, die.resting = math.random(6), true
    print("die " .. value)
  end
  function die.randomize() die.resting = false; tumble(4) end
  function die.getRotationValue() return value end
  return die
end
local dice = { aaaaaa = new_die(), bbbbbb = new_die() }

function getObjectFromGUID(guid) return dice[guid] end
function getSeatedPlayers() return { "Blue", "White", "Red" } end
function printToAll(text) print("all: " .. text) end
function printToColor(text, color) print(color .. ": " .. text) end

local function say(color, message, impatient)
  onChat(message, { color = color, admin = color == "White" })
  if impatient then onChat(message, { color = color }) end
  while #later > 0 do table.remove(later, 1)() end
end

dofile(script)
onLoad("")
say("Red", "!roll")
say("White", "!new")
say("Red", "!new")
say("Red", "!roll")
say("White", "!roll", true)
for _ = 1, 1000 do
  local saved = onSave()
  if saved == "" then break end
  dofile(script) -- As if the table were saved and loaded before every action.
  onLoad(saved)
  local state, diver = JSON.decode(saved), nil
  for _, each in ipairs(state.divers) do
    if each.id == state.turn then diver = each end
  end
  if state.phase == "over" then break end
  local on_blank = state.phase == "search" and #state.path[diver.position] == 0
  say(state.turn, state.phase == "round_end" and "!settle"
    or state.phase == "move" and (diver.status == "diving" and #diver.carrying > 1 and "!back" or "!roll")
    or on_blank and (#diver.carrying > 2 and "!drop 0" or "!pass")
    or "!take")
end
