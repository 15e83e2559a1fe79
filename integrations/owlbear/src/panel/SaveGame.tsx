import { useState } from "preact/hooks";
import type { SavedGame } from "../service/types";
import { actionsOf, type Game } from "../table/table";
import { myLang, words } from "../words";
import { Button } from "./controls";

function save({ start, turns }: Game): void {
  const saved: SavedGame = { state: start, actions: actionsOf(turns) };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(saved)}\n`], { type: "application/json" }));
  link.download = `${start.game}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

const selectAll = (box: HTMLTextAreaElement | null) => box?.select();

/** Takes the game out of the scene: as a file that the playground opens too, or as the text of its events. */
export function SaveGame({ game }: { game: Game }) {
  const [copy, setCopy] = useState<{ text: string; worked: boolean }>();
  const text = game.log.map((line) => line[myLang()]).join("\n");

  async function copyEvents() {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, worked: true });
    } catch {
      // Owlbear decides whether a frame may use the clipboard.
      setCopy({ text, worked: false });
    }
  }

  return (
    <section>
      <div class="buttons">
        <Button label={words().saveFile} onClick={() => save(game)} />
        <Button label={words().copyEvents} onClick={copyEvents} />
      </div>
      {copy?.text === text && <small>{copy.worked ? words().copied : words().copyByHand}</small>}
      {copy?.text === text && !copy.worked && (
        <textarea readOnly aria-label={words().events} value={text} ref={selectAll} />
      )}
    </section>
  );
}
