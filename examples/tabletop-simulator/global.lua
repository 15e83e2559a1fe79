-- Deep Sea Adventure in Tabletop Simulator, with the table's own dice. Paste this into the Global script.
-- In chat: !new, !back, !roll, !take, !pass, !drop [n], !settle, !leave

local SERVICE = "http://127.0.0.1:8000"
local DICE = { "aaaaaa", "bbbbbb" } -- The GUIDs of two six-sided dice. 4, 5 and 6 count as 1, 2 and 3.
local CLOCKWISE = { "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink" }
local COMMANDS = { back = "turn_back", take = "pick_up", pass = "pass", drop = "drop", leave = "leave" }

local state
local busy = false -- One thing at a time, or two actions could start from the same state.

local function tell(color, text)
  printToColor(text, color, { 1, 0.6, 0.5 })
end

-- `dialect=lua` lets an empty list be written as {}.
local function post(color, route, body, on_reply)
  busy = true
  local url = SERVICE .. "/v1/deep-sea-adventure/" .. route .. "?dialect=lua"
  WebRequest.custom(url, "POST", true, JSON.encode(body), { ["Content-Type"] = "application/json" }, function(request)
    busy = false
    if request.is_error then return tell(color, "The referee cannot be reached: " .. request.error) end
    local is_json, reply = pcall(JSON.decode, request.text)
    if not is_json or type(reply) ~= "table" then return tell(color, "Unexpected reply: HTTP " .. request.response_code) end
    if reply.error then return tell(color, (reply.error.problems[1] or reply.error).text) end
    on_reply(color, reply)
  end)
end

local function announce(color, reply)
  if reply.violation then return tell(color, reply.violation.text) end
  state = reply.state
  for _, event in ipairs(reply.events) do printToAll(event.text, { 1, 1, 1 }) end
end

local function act(color, action)
  post(color, "adjudicate", { state = state, action = action }, announce)
end

local function start(color, is_admin)
  if state and state.phase ~= "over" and not is_admin then return tell(color, "Only the host can restart.") end
  local seated, players = {}, {}
  for _, seat in ipairs(getSeatedPlayers()) do seated[seat] = true end
  for _, seat in ipairs(CLOCKWISE) do
    if seated[seat] then players[#players + 1] = seat end
  end
  post(color, "new", { players = players, rules = { two_divers = true } }, announce)
end

local function throw_dice(color)
  local first, second = getObjectFromGUID(DICE[1]), getObjectFromGUID(DICE[2])
  if not (first and second) then return tell(color, "Put the GUIDs of two dice in the script's DICE.") end
  local function face(die) return (die.getRotationValue() - 1) % 3 + 1 end
  local function send() act(color, { type = "roll", player = color, dice = { face(first), face(second) } }) end
  local function give_up() busy = false; tell(color, "The dice did not settle. Roll again.") end
  busy = true
  first.randomize()
  second.randomize()
  Wait.frames(function() -- Gives the dice time to leave the table.
    Wait.condition(send, function() return first.resting and second.resting end, 15, give_up)
  end, 10)
end

-- Asks first, so that the dice only fly when the roll is legal: all that it may lack is its outcome.
local function roll(color)
  post(color, "adjudicate", { state = state, action = { type = "roll", player = color }, draw = false }, function(_, reply)
    if reply.violation.code == "outcome_required" then throw_dice(color) else announce(color, reply) end
  end)
end

function onChat(message, sender)
  local word, number = message:match("^!(%a+)%s*(%d*)$")
  local color = sender.color
  if not word then return true end
  if busy then tell(color, "One moment.")
  elseif word == "new" then start(color, sender.admin)
  elseif not state then tell(color, "Type !new to start a game.")
  elseif word == "roll" then roll(color)
  elseif word == "settle" then act(color, { type = "end_round" }) -- The service draws the chips' values.
  elseif COMMANDS[word] then act(color, { type = COMMANDS[word], player = color, chip = tonumber(number) })
  else tell(color, "Commands: !new !back !roll !take !pass !drop !settle !leave") end
  return true
end

function onSave()
  return state and JSON.encode(state) or ""
end

function onLoad(saved)
  state = saved and saved ~= "" and JSON.decode(saved) or nil
end
