// The areas where the chosen hunter can end a legal use of the chosen option on the chosen part.

import { Lookup } from "../ui/lookup.js";
import { areaKey, chosen, keeper, look, picked, service } from "./keeper.js";

/** @import { Area, Schemas } from "../types.js" */

/** @type {Lookup<Schemas["ColossalChoices"]>} */
const attacks = new Lookup();

/** @returns {Area[]} */
export function markedAreas() {
  const { option, part, isAiming, carried } = picked();
  if (isAiming || carried) return [];
  const { hunter, outlook } = chosen();
  if (part) {
    const wish = { hunter: hunter.id, option, part };
    const { state } = look();
    const answer = attacks.answer([keeper.stamp, wish], (signal) =>
      service(signal).post("choices", { state, ...wish }),
    );
    return answer?.areas ?? [];
  }
  const areas = outlook.options
    .filter(({ id, usable }) => usable && (!option || id === option))
    .flatMap(({ destinations }) => destinations ?? [hunter.at]);
  return [...new Map(areas.map((area) => [areaKey(area), area])).values()];
}
