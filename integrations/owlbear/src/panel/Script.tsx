import type { State } from "../service/types";
import { words } from "../words";
import { Button, Folded, LinesField, onSubmit } from "./controls";
import { useEntry } from "./hooks";
import { useGameInfo } from "./setup/Rules";

/** The GM's lines are one move, which is played whole or not at all. */
export function Script({ game }: { game: State["game"] }) {
  const [{ text }, setEntry, send] = useEntry("script", { text: "" });
  const example = useGameInfo(game)?.script_example;
  return (
    <Folded title={words().script}>
      <form onSubmit={onSubmit(() => send({ type: "script", text }, words().script))}>
        <LinesField
          label={words().scriptLines}
          example={example}
          value={text}
          onChange={(text) => setEntry({ text })}
        />
        <Button type="submit" label={words().runScript} disabled={!text.trim()} />
      </form>
    </Folded>
  );
}
