// The buttons of a fight. Each comes from the service's menu, with its label.

import { useState } from "preact/hooks";
import type { Subject } from "../service/client";
import { waysTo } from "../service/menus";
import { areaName, type Fight, type Hunter, type Menu, namesOf } from "../service/types";
import type { Offer } from "../table/table";
import { words } from "../words";
import { ChoiceList } from "./ChoiceList";
import { reveal, WishButton } from "./controls";
import { type Fetched, usePanel, useReply } from "./hooks";

/** Shows the ways to where a hunter was dropped, as the fight stands now. */
export function OfferCard({ state, offer: { id, hunter, to } }: { state: Fight; offer: Offer }) {
  const { isGm } = usePanel();
  const subject = { hunter, to, actor: isGm ? undefined : hunter, show_hidden: isGm };
  const ways = useReply((service) => waysTo(service, state, subject), [state, subject]);
  return (
    <section class="card offer" ref={reveal}>
      <div class="row">
        <h2 class="wide">{words().howToGet(namesOf(state, [hunter]).join(), areaName(to))}</h2>
        <WishButton class="quiet" wish={{ type: "dismiss", notice: id }} label={words().withdraw} />
      </div>
      <ChoiceList state={state} menu={ways} piece={hunter} to={to} offer={id} />
    </section>
  );
}

interface Props {
  state: Fight;
  subject: Subject;
  hunter?: Hunter;
  here: Fetched<Menu | undefined>;
}

/** Shows what a hunter or the GM can do where things stand, or in the area that they pick. */
export function FightMenu({ state, subject, hunter, here }: Props) {
  const [picked, pick] = useState("");
  const places = here.reply?.places ?? [];
  const to = places.map((place) => place.to).find((area) => areaName(area) === picked);
  const there = useReply(async (service) => to && service.menu(state, { ...subject, to }), [state, subject, to]);
  return (
    <section>
      <select aria-label={words().area} value={to ? picked : ""} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="">{hunter ? words().here : words().wholeField}</option>
        {places.map(({ to: area, text }) => (
          <option key={areaName(area)} value={areaName(area)}>
            {text}
          </option>
        ))}
      </select>
      <ChoiceList state={state} menu={to ? there : here} piece={hunter?.id} to={to ?? hunter?.at} />
    </section>
  );
}
