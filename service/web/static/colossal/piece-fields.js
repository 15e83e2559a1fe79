// The fields of a hunter, an option and a part, for the set-up and for the middle of a fight alike.

import { button, checkbox, fold, row } from "../ui/controls.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { say } from "../words/words.js";
import { crafterTick, sheetFields } from "./sheets.js";

/** @import { Content } from "../ui/dom.js" */
/** @import { Word } from "../words/words.js" */

/** @typedef {import("../ui/forms.js").Form<unknown>} Form */
/** @typedef {(form: Form, at: string) => Content} Fields */

export const blankHunter = () => ({ at: {}, _open: true });
export const blankPart = blankHunter;

/** @type {(form: Form, at: string, names: Word[], signed?: boolean) => Content} */
export const numbers = (form, at, names, signed) =>
  names.map((name) => form.number(`${at}/${name}`, say(name), { signed }));

/** @type {(words: Word[]) => string[][]} */
export const wordChoices = (words) => words.map((word) => [word, say(word)]);

/**
 * A new piece's name is its id. A piece that is in the fight keeps its id, and has its name beside it.
 * @type {(form: Form, at: string) => string}
 */
const namePointer = (form, at) => `${at}/${form.get(`${at}/name`) === undefined ? "id" : "name"}`;

/** @type {Fields} */
const nameField = (form, at) => form.text(namePointer(form, at), say("name"));

/** @type {Fields} */
const place = (form, at) => [numbers(form, `${at}/at`, ["column", "altitude"]), form.problemsAt(`${at}/at`)];

/**
 * A list of folding cards, each with its name as its title.
 * @param {Form} form
 * @param {string} at
 * @param {{ add: Word, blank: () => object, fields: Fields }} kind
 */
export function cards(form, at, { add, blank, fields }) {
  const list = form.list(at).map((_, index) => {
    const item = `${at}/${index}`;
    const name = String(form.get(namePointer(form, item)) ?? "").trim();
    const takeOut = () => form.remove(at, index);
    const remove = () => (name ? askFirst(say("reallyRemove", name), say("remove"), takeOut) : takeOut());
    if (form.hasProblemIn(item) && !form.get(`${item}/_open`)) form.set(`${item}/_open`, true);
    const content = () => [
      fields(form, item),
      form.problemsAt(item),
      row(button(form.keyOf(`${item}/_remove`), say("removeThis", name || say("unnamed")), remove, { class: "quiet" })),
    ];
    return fold(
      form.keyOf(item),
      name || say("unnamed"),
      Boolean(form.get(`${item}/_open`)),
      (open) => form.set(`${item}/_open`, open),
      content,
    );
  });
  return [list, form.problemsAt(at), row(button(form.keyOf(`${at}/_add`), say(add), () => form.add(at, blank())))];
}

/**
 * A list of names with a number each.
 * @param {Form} form
 * @param {string} at
 * @param {{ add: Word, name: string, number: Word, signed?: boolean }} kind
 */
function pairs(form, at, { add, name, number, signed }) {
  const rows = form.list(at).map((_, index) => {
    const item = `${at}/${index}`;
    const pointer = `${item}/${name}`;
    // An IME types ＨＰ, which would be another counter than the other hunters' HP.
    const onchange = () => form.set(pointer, String(form.get(pointer)).normalize("NFKC"));
    return h(
      "div",
      { class: "row pair" },
      form.text(pointer, say("counter"), { onchange }),
      numbers(form, item, [number], signed),
      button(form.keyOf(`${item}/_remove`), "×", () => form.remove(at, index), {
        class: "quiet",
        "aria-label": say("remove"),
      }),
    );
  });
  return [rows, form.problemsAt(at), row(button(form.keyOf(`${at}/_add`), say(add), () => form.add(at, {})))];
}

/** @type {Fields} */
function optionFields(form, at) {
  const attack = `${at}/attack`;
  const attacks = Boolean(form.get(attack));
  /** @param {boolean} on The attack's numbers wait beside it while it is unticked. */
  function setAttacks(on) {
    if (!on) form.set(`${at}/_attack`, form.get(attack));
    form.set(attack, on ? (form.get(`${at}/_attack`) ?? {}) : undefined);
  }
  return [
    row(nameField(form, at), form.choice(`${at}/position`, say("position"), wordChoices(["any", "ground", "air"]))),
    row(form.text(`${at}/move`, say("move"), { placeholder: say("moveExample") })),
    row(numbers(form, at, ["ap", "materials", "per_round", "per_fight"])),
    pairs(form, `${at}/costs`, { add: "addCost", name: "counter", number: "amount" }),
    form.tick(`${at}/pay_either`, say("pay_either")),
    checkbox(form.keyOf(attack), say("attacks"), attacks, setAttacks),
    attacks && [
      row(
        numbers(form, attack, ["dice_count"]),
        numbers(form, attack, ["bonus"], true),
        numbers(form, attack, ["range", "damage", "critical_damage"]),
      ),
      form.tick(`${attack}/before_move`, say("before_move")),
    ],
    form.text(`${at}/note`, say("note"), { rows: 2 }),
  ];
}

/**
 * @param {Form} form
 * @param {string} at
 */
export function hunterFields(form, at, inFight = false) {
  const stages = wordChoices(["none", "declared", "active"]);
  return [
    row(nameField(form, at), crafterTick(form, at)),
    row(
      numbers(form, at, ["ap", "materials", "humanity"], inFight),
      form.number(`${at}/ap_per_round`, say("ap_per_round"), { placeholder: !inFight && form.read(`${at}/ap`) }),
    ),
    pairs(form, `${at}/counters`, { add: "addCounter", name: "id", number: "value", signed: inFight }),
    row(place(form, at), inFight && form.choice(`${at}/limit_break`, say("limit_break"), stages)),
    h("h3", {}, say("options")),
    sheetFields(form, at),
    cards(form, `${at}/options`, { add: "addOption", blank: () => ({ _open: true }), fields: optionFields }),
  ];
}

/**
 * @param {Form} form
 * @param {string} at
 */
export const partFields = (form, at, inFight = false) => [
  row(nameField(form, at)),
  row(numbers(form, at, ["target_number", "hp"], inFight), place(form, at)),
  row(form.choice(`${at}/hidden`, say("hidden"), [["", say("none")], ...wordChoices(["hp", "target_number", "both"])])),
];
