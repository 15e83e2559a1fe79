import OBR from "@owlbear-rodeo/sdk";
import { useRef } from "preact/hooks";
import { GAMES, type SavedGame } from "../../service/types";
import { words } from "../../words";
import { Button } from "../controls";
import { usePanel } from "../hooks";

/** Only the file's outline is checked here. The service checks the state and every action. */
function savedGameIn(text: string): SavedGame | undefined {
  try {
    const { state, actions, legal } = JSON.parse(text);
    // A reply of the service's has the same two fields, but its state is the one after its actions.
    return GAMES.includes(state.game) && Array.isArray(actions) && legal === undefined ? { state, actions } : undefined;
  } catch {
    return undefined;
  }
}

/** Opens a file that this extension or the playground saved. */
export function OpenGame() {
  const { busy, send } = usePanel();
  const chooser = useRef<HTMLInputElement>(null);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const saved = savedGameIn(await file.text());
    // Emptied, the chooser reports the same file if it is chosen again.
    input.value = "";
    await (saved ? send({ type: "open", saved }, file.name) : OBR.notification.show(words().notAGame, "WARNING"));
  }

  return (
    <section>
      <Button label={words().openFile} disabled={busy} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </section>
  );
}
