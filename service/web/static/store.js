// What survives a reload. A game is kept as its first state and its resolved actions.

const KEY = "divemaster.playground.1";

function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const saved = {
  lang: navigator.language.startsWith("ja") ? "ja" : "en",
  game: "deep-sea-adventure",
  logs: {}, // By game: { state, actions, setup, earlier }, where `earlier` is the log that this one replaced.
  choices: {}, // By game: what is selected or typed in its controls, and its last exchange.
  open: { wire: true },
  ...read(),
};

export const choices = () => (saved.choices[saved.game] ??= {});

export function persist() {
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage is off or full. The page still works, and a game can be saved as a file.
  }
}
