// The form that starts a fight. Its draft is kept, so the party is there again for the next one.

import { start } from "../play/steps.js";
import { draft } from "../play/storage.js";
import { button, form, help, nameOf, row, submit } from "../ui/controls.js";
import { askFirst, dialog, foot } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { Form } from "../ui/forms.js";
import { say } from "../words/words.js";
import { withApEachRound } from "./edits.js";
import { keeper, look } from "./keeper.js";
import { blankHunter, blankPart, cards, hunterFields, numbers, partFields } from "./piece-fields.js";
import { stopsForSheets } from "./sheets.js";

/** @import { Area, Schemas } from "../types.js" */

const SETTINGS = /** @type {const} */ (["surface_penalty", "marker_follows", "rapid_shifts", "start_on_ground"]);
const BLANK = { hunters: [blankHunter()], parts: [blankPart()] };

const stored = draft("party", /** @type {unknown} */ (BLANK));
/** @type {Form<Schemas["ColossalSetup"]>} */
const party = new Form("party", undefined, stored);

async function begin() {
  const hunters = party.list("/hunters").map((_, index) => `/hunters/${index}`);
  if (stopsForSheets(party, hunters)) return;
  const setup = party.read();
  setup.hunters = setup.hunters.map(withApEachRound);
  if (await start(keeper, setup, { complain: (complaint) => party.refuse(complaint) })) dialog.close();
}

/**
 * In this form a piece's name is its id.
 * @template {{ id: string, name?: string | null }} T
 * @param {T} piece
 */
const byName = (piece) => ({ ...piece, id: nameOf(piece), name: undefined });

/**
 * Spent uses, placed bubbles and a limit break are left behind, since the form has no field that would show them.
 * What follows from the marker is left blank, so that it follows a new marker too.
 */
function copyFight() {
  const { hunters, parts, prepared, field, rules } = look().state;
  const marker = field?.ground_marker;
  /** @param {Area} at */
  const isOffGround = (at) => Boolean(marker) && at.altitude !== marker;
  const fight = {
    hunters: hunters.map(({ limit_break, bubbles_placed, options, at, ...hunter }) => ({
      ...byName(hunter),
      at: isOffGround(at) ? at : { column: at.column },
      options: options.map(({ used, used_in_fight, ...option }) => byName(option)),
    })),
    parts: parts.map(byName),
    prepared,
    field: marker ? field : { ...field, altitudes: undefined },
    rules: hunters.some(({ at }) => isOffGround(at)) ? { ...rules, start_on_ground: false } : rules,
  };
  const copy = () => party.reset(fight);
  if (JSON.stringify(stored.value) === JSON.stringify(BLANK)) copy();
  else askFirst(say("reallyCopy"), say("replaceForm"), copy);
}

/** These come from a copied fight. A script or a line makes new ones. */
function preparedAttacks() {
  const list = party.read().prepared?.map((attack, index) =>
    h(
      "li",
      {},
      h("div", {}, nameOf(attack), party.problemsUnder(`/prepared/${index}`)),
      button(party.keyOf(`/prepared/${index}/_remove`), say("remove"), () => party.remove("/prepared", index), {
        class: "quiet",
      }),
    ),
  );
  return Boolean(list?.length) && [h("h3", {}, say("prepared")), h("ul", { class: "pieces" }, list)];
}

function content() {
  const lengths = [
    ["combat", say("combat")],
    ["round", say("round")],
  ];
  return form(
    "party",
    begin,
    row(button("copy-fight", say("copyFight"), copyFight, { off: !keeper.view })),
    h("h3", {}, say("hunters")),
    cards(party, "/hunters", { add: "addHunter", blank: blankHunter, fields: hunterFields }),
    h("h3", {}, say("parts")),
    cards(party, "/parts", { add: "addPart", blank: blankPart, fields: partFields }),
    preparedAttacks(),
    h("h3", {}, say("field")),
    row(numbers(party, "/field", ["columns", "ground_marker", "altitudes"])),
    help(say("markerHelp")),
    party.tick("/field/diagonals", say("diagonals")),
    party.read().field?.ground_marker !== undefined &&
      SETTINGS.map((name) => party.tick(`/rules/${name}`, say(name), true)),
    row(party.choice("/rules/limit_break_lasts", say("limit_break_lasts"), lengths)),
    party.complaints(),
    foot(submit("start", say("start"))),
  );
}

export function openNewFight() {
  party.complain(undefined);
  dialog.open(say("newFight"), content, () => keeper.cancel());
}
