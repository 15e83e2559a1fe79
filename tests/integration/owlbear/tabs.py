"""A person at the stand-in for Owlbear Rodeo: their mouse, their panel, and what their scene shows."""

import json
import re
import uuid
from contextlib import contextmanager

from playwright.sync_api import expect

from tools.processes import ROOT, wait_until

EXTENSION = ROOT / "integrations" / "owlbear"
TABLE = "example.divemaster/table"
AREA_WIDTH, AREA_HEIGHT = 600, 300


class Tab:
    def __init__(self, page, url, extension, complaints):
        self.page, self.url, self.extension = page, url, extension
        self.complaints = complaints
        self.panel = page.frame_locator("#popover")
        self.listeners = {
            "console": lambda message: message.type == "error" and complaints.append(message.text),
            "pageerror": lambda error: complaints.append(str(error)),
            "dialog": lambda dialog: complaints.append(dialog.message),
        }
        for event, listener in self.listeners.items():
            page.on(event, listener)
        self.enter()

    def forget(self):
        """Leaves the browser as if it had never met the extension."""
        for event, listener in self.listeners.items():
            self.page.remove_listener(event, listener)
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.goto("about:blank")
        origin = "/".join(self.extension.split("/")[:3])
        self.devtools("Storage.clearDataForOrigin", origin=origin, storageTypes="local_storage")

    def devtools(self, method, **parameters):
        self.page.context.new_cdp_session(self.page).send(method, parameters)

    def enter(self, background=True):
        self.page.goto(self.url)
        self.until("window.host")
        self.page.evaluate("host.openPopover()")
        if background:
            self.until("Object.keys(host.me.metadata).length")

    def leave(self):
        self.page.goto("about:blank")

    @contextmanager
    def without_service(self):
        self.page.route("**/v1/**", lambda call: call.abort())
        yield
        self.page.unroute_all()
        self.complaints[:] = [each for each in self.complaints if "net::ERR_FAILED" not in each]

    @contextmanager
    def slow(self, route):
        """This tab's calls of a route get no answer until the block ends."""
        calls = []
        self.page.route(f"**/{route}", lambda call: calls.append(call))
        yield
        assert calls
        self.page.unroute_all()

    @contextmanager
    def frozen(self):
        """No script runs in the tab, though it stays connected. A browser tells a frame when it wakes such a tab."""
        tools, pauses = self.page.context.new_cdp_session(self.page), []
        tools.on("Debugger.paused", lambda event: pauses.append(event))
        tools.send("Debugger.enable")
        self.background.evaluate("setTimeout(() => { debugger; document.dispatchEvent(new Event('resume')); })")
        wait_until(lambda: tools.send("Browser.getVersion") and pauses, "the tab to freeze")
        try:
            yield
        finally:
            tools.send("Debugger.disable")

    def skip(self, minutes):
        """Puts the clock of this tab's background page forward."""
        self.background.evaluate("(ms) => { const { now } = Date; Date.now = () => now() + ms; }", minutes * 60_000)

    def stop_counting(self):
        """Stops the timers that tell this tab that a move is late, so that a test need not be quick."""
        for frame in self.page.frames[1:]:
            frame.evaluate("window.intervals.forEach(clearInterval)")

    @property
    def background(self):
        frame = self.page.locator("#background").element_handle().content_frame()
        frame.wait_for_url("**/background.html?*")
        return frame

    def toggle_panel(self):
        self.page.click("#action")

    def until(self, condition, argument=None):
        """Waits for a JavaScript condition, which may speak of `host`, `table` and `argument`."""
        table = f"window.host?.room.scene.metadata['{TABLE}']"
        self.page.wait_for_function(f"(argument) => {{ const table = {table}; return {condition}; }}", arg=argument)

    def arrange(self, **settings):
        self.write("ARRANGE", **settings)

    def write(self, kind, **data):
        self.page.evaluate("([kind, data]) => host.write(kind, data)", [kind, data])

    # What the room holds

    @property
    def room(self):
        return json.loads(self.page.evaluate("JSON.stringify(host.room)"))

    @property
    def table(self):
        return json.loads(self.page.evaluate(f"JSON.stringify(host.room.scene.metadata['{TABLE}'])"))

    @property
    def state(self):
        return self.table["game"]["state"]

    def pages(self, of):
        """All the entries of the game's `turns` or `log`."""
        metadata = self.room["scene"]["metadata"]
        count = metadata[TABLE]["game"]["pages"][of]
        return [entry for page in range(count) for entry in metadata[f"example.divemaster/page-{of}-{page}"]]

    def waits_with(self, count):
        """Waits until so many moves are written down in the scene and not yet played."""
        lists = "Object.entries(host.room.scene.metadata).filter(([key]) => /\\/(request|drags)-/.test(key))"
        waiting = f"{lists}.flatMap(([, move]) => move ?? []).filter(({{ id }}) => !table.handled.includes(id))"
        self.until(f"{waiting}.length === argument", count)

    def piece(self, name):
        state = self.state
        return next(p for kind in ("divers", "hunters", "parts") for p in state.get(kind, []) if p["id"] == name)

    def reaches_step(self, step):
        self.until("table?.game?.state.step === argument", step)

    def item(self, name):
        return next(item for item in self.room["scene"]["items"] if item["name"] == name)

    # The panel

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).click()

    def connect(self, url):
        self.panel.get_by_label("Address of the Divemaster service").fill(url)
        self.press("Connect")
        self.until("JSON.stringify([host.room.metadata, host.room.scene.metadata]).includes(argument)", url)

    def card(self, group, index=-1):
        """One piece's part of the set-up form."""
        return self.panel.get_by_role("group", name=group).locator(".card").nth(index)

    def fill(self, group, **fields):
        for label, value in fields.items():
            self.card(group).get_by_label(re.compile(f"^{label}")).last.fill(str(value))

    def request(self, **wish):
        """What the panel would store for the keeper, without the clicks."""
        user, id_ = self.page.evaluate("host.me.id"), uuid.uuid4().hex
        read = [each["id"] for each in self.room["scene"]["metadata"].get(TABLE, {}).get("refusals", [])]
        request = {"id": id_, "user": user, "wish": wish, "label": wish["type"], "after": [], "read": read}
        self.write("OBR_SCENE_SET_METADATA", update={f"example.divemaster/request-{user}": request})
        self.until("table?.handled.includes(argument)", id_)

    @property
    def choices(self):
        return self.panel.locator(".choice:enabled")

    @property
    def offer(self):
        return self.panel.locator(".offer")

    @property
    def ask(self):
        return self.panel.locator(".ask")

    @property
    def status(self):
        return self.panel.locator("header").get_by_role("status")

    def save(self):
        """The path of the file that the GM saves."""
        with self.page.expect_download() as download:
            self.press("Save the game")
        return download.value.path()

    def open(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a saved game")
        chooser.value.set_files(path)

    @property
    def alert(self):
        return self.panel.get_by_role("alert")

    def seat(self, piece):
        return self.panel.get_by_role("listitem", name=piece, exact=True)

    def claim(self, piece):
        self.seat(piece).get_by_role("button", name=re.compile("Claim|担当する")).click()
        expect(self.seat(piece).locator(".tag")).to_have_text(re.compile("You|あなた"))

    def type(self, line):
        expect(self.panel.locator("main")).to_have_attribute("aria-busy", "false")
        self.command_line.fill(line)
        self.command_line.press("Enter")

    @property
    def command_line(self):
        return self.panel.get_by_label(re.compile("^(Command|コマンド)$"))

    @property
    def script(self):
        return self.panel.get_by_label("Lines, played all together")

    @property
    def everything_shown(self):
        """The text of the panel, the board and every notification so far."""
        return " ".join(where.locator("body").text_content() for where in (self.panel, self.page))

    @property
    def log(self):
        return self.panel.get_by_role("log")

    @property
    def notification(self):
        return self.page.locator("#notifications p").last

    # The scene

    def token(self, name):
        return self.page.locator(f"svg [data-name={json.dumps(name, ensure_ascii=False)}]")

    def caption(self, key, row=0):
        return self.page.locator(f'svg [data-key="caption {row} {key}"]')

    def add_token(self, name, x):
        """An image from the GM's own library."""
        picture = (
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='teal'/></svg>"
        )
        item = {
            "id": f"own-{name}",
            "type": "IMAGE",
            "name": name,
            "layer": "CHARACTER",
            "createdUserId": self.page.evaluate("host.me.id"),
            "position": {"x": x, "y": 0},
            "zIndex": 1,
            "visible": True,
            "metadata": {"com.example.other/hp": 7},
            "image": {"url": f"data:image/svg+xml,{picture}", "width": 300, "height": 300},
            "grid": {"dpi": 300, "offset": {"x": 150, "y": 150}},
            "text": {"plainText": ""},
        }
        self.write("OBR_SCENE_ITEMS_ADD_ITEMS", items=[item])

    def hold(self, name, column, altitude):
        """Drags a token over an area, and does not let go yet."""
        point = {"x": (column - 0.5) * AREA_WIDTH, "y": (0.5 - altitude) * AREA_HEIGHT}
        self.token(name).hover()
        self.page.mouse.down()
        self.page.mouse.move(*self.page.evaluate("(p) => [host.onScreen(p).x, host.onScreen(p).y]", point), steps=3)

    def drag(self, name, column, altitude):
        self.hold(name, column, altitude)
        self.page.mouse.up()

    def sees(self, name, column, altitude, settled=True):
        """Waits until a token is in an area: placed there by the extension, or else just dropped there."""
        self.until(
            f"""host.room.scene.items.some(({{ name, position: {{ x, y }}, metadata }}) => {{
              const home = metadata['example.divemaster/mark']?.home;
              const settled = x === home?.x && y === home?.y;
              const place = [name, Math.ceil(x / {AREA_WIDTH}), Math.ceil(-y / {AREA_HEIGHT}), settled];
              return JSON.stringify(place) === JSON.stringify(argument);
            }})""",
            [name, column, altitude, settled],
        )

    def figures(self, prefix):
        """The positions of the board's figures whose key begins so."""
        marked = ((item["metadata"].get("example.divemaster/mark"), item) for item in self.room["scene"]["items"])
        return {mark["key"]: item["position"] for mark, item in marked if mark and mark["key"].startswith(prefix)}

    def owns(self, name):
        self.until("host.room.scene.items.some((i) => i.name === argument && i.createdUserId === host.me.id)", name)

    def shows(self, prefix, count):
        """Waits until the board has so many figures whose key begins so."""
        keys = "host.room.scene.items.map((item) => item.metadata['example.divemaster/mark']?.key)"
        self.until(f"{keys}.filter((key) => key?.startsWith(argument)).length === {count}", prefix)
