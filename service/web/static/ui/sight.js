// On a small screen the dock floats over the page, and grows with what it has to say.

/** @param {Element | null | undefined} control */
function uncover(control) {
  const dock = document.getElementById("dock");
  if (!control || !dock || getComputedStyle(dock).position !== "fixed") return;
  const { top, bottom } = control.getBoundingClientRect();
  // What the user has scrolled out of the window stays there.
  if (bottom > dock.offsetTop && top < innerHeight) control.scrollIntoView({ block: "nearest" });
}

const fieldInUse = () => document.querySelector("#controls input:not([type=checkbox]):focus");

/** Scrolls the field that is being typed in out from under the dock, or else the first button and the last one used. */
export function uncoverControls() {
  const buttons = ["#controls button", "#controls button:focus"].map((selector) => document.querySelector(selector));
  for (const control of fieldInUse() ? [fieldInUse()] : buttons) uncover(control);
}

// An on-screen keyboard makes the window shorter, which moves the dock up.
addEventListener("resize", () => fieldInUse()?.scrollIntoView({ block: "nearest" }));
