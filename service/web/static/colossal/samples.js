// Two fights to start from. Every hunter, option, part and attack is made up.

import { lang } from "../words/words.js";

/** @import { Schemas } from "../types.js" */

/**
 * @param {"basic" | "advanced"} kind
 * @returns {Schemas["ColossalSetup"]}
 */
export function sample(kind) {
  /** @type {(english: string, japanese: string) => string} */
  const local = (english, japanese) => (lang.value === "ja" ? japanese : english);
  const swim = { id: local("Swim", "泳ぐ"), ap: 1, move: local("adjacent", "隣接") };
  const regroup = { id: local("Regroup", "立て直し"), ap: 1, move: local("ground", "地上") };
  /** @type {Schemas["ColossalSetupOption"]} */
  const plunge = {
    id: local("Plunge", "急降下突き"),
    position: "air",
    ap: 3,
    per_round: 1,
    move: local("down 2 or less", "下2まで"),
    attack: { bonus: 2, range: 1, damage: 8, critical_damage: 12 },
  };
  /** @type {Schemas["ColossalSetupOption"]} */
  const harpoon = {
    id: local("Harpoon", "銛撃ち"),
    position: "ground",
    ap: 2,
    materials: 1,
    attack: { bonus: 1, range: 3, damage: 6 },
  };
  const sheet = { ap: 8, ap_per_round: 8, humanity: 10, counters: [{ id: "HP", value: 24 }] };
  const hunters = [
    { id: local("Kai", "カイ"), ...sheet, materials: 1, at: { column: 1 }, options: [swim, plunge, regroup] },
    {
      id: local("Mio", "ミオ"),
      ...sheet,
      materials: 4,
      at: { column: 3 },
      crafter: true,
      options: [swim, harpoon, regroup],
    },
  ];
  // The service's example script adds a Jaw and a Tail, and must apply to either sample.
  const maw = { id: local("Maw", "大顎"), at: { column: 2, altitude: 4 }, target_number: 11, hp: 20 };
  const fin = { id: local("Fin", "胸びれ"), at: { column: 2, altitude: 2 }, target_number: 9, hp: 12 };
  if (kind === "basic") return { hunters, parts: [maw, fin] };
  return {
    hunters,
    parts: [{ ...maw, hidden: "both" }, fin],
    prepared: [
      { id: local("Tidal wave", "大波"), altitudes: [3], changes: [{ of: "HP", by: -4 }], shift: "dive" },
      { id: local("Bite", "噛みつき"), changes: [{ of: "HP", by: -8 }] },
    ],
    field: { columns: 4, ground_marker: 3 },
  };
}
