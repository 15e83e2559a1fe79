// Two menus that are picked from the service's.

import type { Service, Subject } from "./client";
import type { Area, Choice, Fight, Menu } from "./types";

const isUse = ({ actions }: Choice) => actions.some((action) => "option" in action);

/** Lists the choices that take a hunter to the subject's area, or says why there is none. A bubble there moves nobody. */
export async function waysTo(service: Service, state: Fight, subject: Subject): Promise<Menu> {
  const menu = await service.menu(state, subject);
  const choices = menu.choices.filter((choice) => isUse(choice) || choice.actions[0]?.type === "adjust_hunter");
  return choices.length > 0 ? { ...menu, choices } : service.menu(state, subject, false);
}

/** A whole menu has a use for every area in reach, which is what dragging is for. This has only those that end `at`. */
export async function menuInPlace(service: Service, state: Fight, subject: Subject, at?: Area): Promise<Menu> {
  const [whole, here] = await Promise.all([
    service.menu(state, subject),
    at && service.menu(state, { ...subject, to: at }),
  ]);
  if (!here) return whole;
  const choices = [...here.choices.filter(isUse), ...whole.choices.filter((choice) => !isUse(choice))];
  return { ...whole, choices, more: here.more };
}
