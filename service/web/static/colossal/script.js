// The GM's script: several lines, which the service plays whole or not at all. It is kept for the next fight.

import { outcomeOf } from "../play/steps.js";
import { draft } from "../play/storage.js";
import { illegal } from "../ui/complaints.js";
import { button, form, help, panel, row, submit } from "../ui/controls.js";
import { Form } from "../ui/forms.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { keeper, service } from "./keeper.js";

/** @import { Schemas } from "../types.js" */

const script = new Form("script", undefined, draft("script", {}));
/** @type {Lookup<Schemas["GameEntry"] | undefined>} */
const hosting = new Lookup();

// It is sent untrimmed, so that the service counts its lines as the box does.
const textOf = () => String(script.get("/text") ?? "");

function run() {
  const text = textOf();
  script.complain(undefined);
  keeper.advance(
    `script ${text}`,
    async (service, view) => {
      const reply = await service.post("script", { state: view.state, text });
      if (reply.violation) throw illegal(reply.violation, say("scriptStops", reply.line ?? 1));
      return reply.actions.length > 0 ? outcomeOf(view, reply) : undefined;
    },
    { complain: (complaint) => script.refuse(complaint) },
  );
}

function content() {
  const example = hosting.answer("example", (signal) => service(signal).hosting())?.script_example;
  return form(
    "script",
    run,
    script.text("/text", say("scriptLines"), { rows: 6, placeholder: example }),
    script.complaints(),
    row(
      submit("run-script", say("runScript"), { class: false }),
      example && !textOf() && button("script-example", say("useExample"), () => script.set("/text", example)),
    ),
    help(say("scriptHelp")),
  );
}

export const scriptBox = () => panel("script", say("script"), content);
