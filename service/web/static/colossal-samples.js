// Two fights to start from. Every hunter, option and part is made up.

import { saved } from "./store.js";

const at = (column, altitude) => ({ column, altitude });

export function sample(kind) {
  const local = (en, ja) => (saved.lang === "ja" ? ja : en);
  const swim = { id: "swim", name: local("Swim", "泳ぐ"), ap: 1, move: local("adjacent", "隣接") };
  const regroup = { id: "regroup", name: local("Regroup", "立て直し"), ap: 1, move: local("ground", "地上") };
  const plunge = {
    id: "plunge", name: local("Plunge", "急降下突き"), position: "air", ap: 3, per_round: 1,
    move: local("down 2 or less", "下2まで"), attack: { bonus: 2, range: 1, damage: 8, critical_damage: 12 },
  };
  const harpoon = {
    id: "harpoon", name: local("Harpoon", "銛撃ち"), position: "ground", ap: 2, materials: 1,
    attack: { bonus: 1, range: 3, damage: 6 },
  };
  const sheet = { ap: 8, ap_per_round: 8, humanity: 10 };
  const hunters = [
    { id: "kai", name: local("Kai", "カイ"), ...sheet, materials: 1, at: { column: 1 }, options: [swim, plunge, regroup] },
    { id: "mio", name: local("Mio", "ミオ"), ...sheet, materials: 4, at: { column: 3 }, crafter: true, options: [swim, harpoon, regroup] },
  ];
  const part = (id, name, place, targetNumber, hp) => ({ id, name, at: place, target_number: targetNumber, hp });
  const parts = [part("jaw", local("Jaw", "大顎"), at(2, 4), 11, 20), part("fin", local("Fin", "胸びれ"), at(2, 2), 9, 12)];
  return kind === "basic" ? { hunters, parts } : { hunters, parts, field: { columns: 4, ground_marker: 3 } };
}
