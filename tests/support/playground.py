"""The playground as a test sees it. A `key` is a control's `data-key`, or a selector that starts with `#` or `.`."""

import json

from playwright.sync_api import expect

from tests.support.api import Api

DESKTOP, PHONE = {"width": 1440, "height": 860}, {"width": 360, "height": 640}
DEEP_SEA, COLOSSAL = "deep-sea-adventure", "colossal-hunter"
MARKUP = """<img src=x onerror=alert(1)>'"&amp;$(id)"""

# Playwright's own waits look again only every half second, which would be most of a test's time.
# This wait looks in a task of its own: between two requests of one press, the page is idle for a few microtasks.
SETTLED = """() => new Promise((resolve, reject) => {
    const look = () => setTimeout(() => document.body.ariaBusy === "false" && resolve());
    new MutationObserver(look).observe(document.body, { attributeFilter: ["aria-busy"] });
    setTimeout(reject, 60_000, "The page is still busy");
    look();
})"""

expect.set_options(timeout=30_000)


class Playground:
    def __init__(self, page, url):
        self.page, self.url, self.complaints = page, url, []
        # Chromium itself reports every request that fails, which the page is left to deal with.
        page.on(
            "console",
            lambda said: (
                said.type == "error" and "Failed to load resource" not in said.text and self.complain(said.text)
            ),
        )
        page.on("pageerror", self.complain)
        page.on("dialog", lambda dialog: self.complain(dialog.message))
        page.on("request", lambda sent: sent.url.startswith((url, "data:", "blob:")) or self.complain(sent.url))

    def complain(self, what):
        self.complaints.append(str(what))

    def __getitem__(self, key):
        return self.page.locator(key if key[0] in "#." else f'[data-key="{key}"]')

    def settle(self):
        self.page.evaluate(SETTLED)

    def click(self, key):
        """Clicks, and does not wait for the answer. The mouse moves off, so the next click is no double click."""
        self[key].click()
        self.page.mouse.move(0, 0)

    def press(self, *keys):
        for key in keys:
            self.click(key)
            self.settle()

    def hit(self, *keyboard_keys):
        for key in keyboard_keys:
            self.page.keyboard.press(key)
            self.settle()

    def fill(self, fields):
        for key, value in fields.items():
            self[key].fill(str(value))
        self.settle()

    def choose(self, key, value):
        self[key].select_option(value)
        self.settle()

    def type(self, *lines):
        for line in lines:
            self.fill({"command": line})
            self.hit("Enter")

    def centre(self, key):
        self[key].scroll_into_view_if_needed()
        box = self[key].bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def drag(self, key, to):
        self.page.mouse.move(**self.centre(key))
        self.page.mouse.down()
        self.page.mouse.move(**self.centre(to), steps=3)
        self.page.mouse.up()
        self.settle()

    def compose(self, key, reading, text):
        """Types through an IME: the reading first, and then the text that it is converted to."""
        self[key].focus()
        ime = self.page.context.new_cdp_session(self.page)
        for shown in (reading, text):
            ime.send(
                "Input.imeSetComposition", {"text": shown, "selectionStart": len(shown), "selectionEnd": len(shown)}
            )
            self.settle()
        ime.send("Input.insertText", {"text": text})
        self.settle()

    def double_click(self, key, gap):
        """The second click lands on the redrawn page. It is stamped `gap` seconds later, however slow the machine."""
        chromium, place = self.page.context.new_cdp_session(self.page), self.centre(key)
        now = self.page.evaluate("Date.now() / 1000")
        for moment in (now, now + gap):
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": moment}
                chromium.send("Input.dispatchMouseEvent", click | place)
            self.settle()
        self.page.mouse.move(0, 0)

    def bring_back(self):
        """Returns to the game that the current one replaced."""
        self.press("earlier", "bring-back-0")

    def reload(self):
        self.page.reload()
        self.settle()

    def open(self, content):
        """Opens a file with this text, or this JSON."""
        text = content if isinstance(content, str) else json.dumps(content)
        self["#log-file"].set_input_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        )
        self.settle()

    def saved(self):
        with self.page.expect_download() as download:
            self.press("save")
        return json.loads(download.value.path().read_text("utf-8"))

    def hold(self, route):
        """Keeps requests to the route unanswered. Gives the list that they collect in."""
        held = []
        self.page.route(f"**/{route}", lambda request: held.append(request))
        return held

    def release(self, route):
        """Lets the held requests, and all later ones, through."""
        self.page.unroute(f"**/{route}")

    def slow_replies(self):
        """Delays replies until the next reload, so that a wait which ends too early fails on every machine."""
        self.page.evaluate("""() => {
            const send = fetch;
            window.fetch = (...request) => send(...request).finally(() => new Promise((go) => setTimeout(go, 150)));
        }""")

    def text(self, key):
        return self[key].text_content()

    @property
    def problems(self):
        """The messages at a form's fields, by each field's key."""
        return dict(
            self["#page label:has(.problem)"].evaluate_all(
                "labels => labels.map(each => [each.control.dataset.key, each.querySelector('.problem').textContent])"
            )
        )

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.dataset.key")

    @property
    def events(self):
        return self["#events li"].all_text_contents()

    @property
    def story(self):
        return " ".join(self.events)

    @property
    def log(self):
        """The shown game, as it is stored."""
        game = self["#page nav [aria-pressed=true]"].get_attribute("data-key")
        return json.loads(self.page.evaluate("key => localStorage[key]", f"divemaster.playground.2.{game}"))["log"]

    @property
    def actions(self):
        return [action["type"] for action in self.log["actions"]]

    @property
    def state(self):
        """What the stored log leads to. It must be legal."""
        log = self.log
        return Api(log["state"]["game"]).play(log["state"], *log["actions"])["state"]
