import { useRef } from "preact/hooks";
import type { Menu } from "../service/types";
import { words } from "../words";
import { Button, Folded, onSubmit } from "./controls";
import { useEntry } from "./hooks";

/** The service reads the line. */
export function CommandLine({ piece, examples = [] }: { piece?: string; examples: Menu["examples"] }) {
  const [{ text }, setEntry, send] = useEntry("command", { text: "" });
  const box = useRef<HTMLInputElement>(null);

  function submit() {
    // What is typed next then replaces the line, and is not joined to it.
    box.current?.select();
    send({ type: "command", text, piece }, text);
  }

  function edit(line: string) {
    setEntry({ text: line });
    box.current?.focus();
  }

  return (
    <section>
      <form class="row" onSubmit={onSubmit(submit)}>
        <input
          ref={box}
          class="wide"
          required
          maxLength={300}
          aria-label={words().command}
          placeholder={examples[0]?.command}
          value={text}
          onInput={(event) => setEntry({ text: event.currentTarget.value })}
        />
        <Button type="submit" label={words().send} />
      </form>
      {examples.length > 0 && (
        <Folded title={words().examples}>
          {examples.map(({ text, command }) => (
            <Button key={command} class="quiet example" label={text} onClick={() => edit(command)}>
              <small>{command}</small>
            </Button>
          ))}
        </Folded>
      )}
    </section>
  );
}
