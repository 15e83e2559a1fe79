import { useState } from "preact/hooks";
import { numbersOfPart } from "../board/field";
import { menuInPlace } from "../service/menus";
import { areaName, type Fight, type Hunter, nameOf } from "../service/types";
import { type Game, piecesOf } from "../table/table";
import { words } from "../words";
import { CommandLine } from "./CommandLine";
import { Button, Folded } from "./controls";
import { FightMenu, OfferCard } from "./FightMenu";
import { usePanel, useReply } from "./hooks";
import { Seat } from "./Seat";

function numbersOf({ ap, humanity, materials, counters, limit_break }: Hunter): string {
  const { fields } = words();
  const own = [`${fields.ap} ${ap}`, `${fields.humanity} ${humanity}`, `${fields.materials} ${materials}`];
  const counted = (counters ?? []).map(({ id, value }) => `${id} ${value}`);
  return [...own, ...counted, ...(limit_break === "none" ? [] : [words().limit_break])].join(" · ");
}

/** Warns a hunter who has no air, and lists their options with the reason why any cannot be used. */
function HunterNotes({ state, hunter }: { state: Fight; hunter: Hunter }) {
  const view = useReply((service) => service.inspectFight(state), [state]).reply?.hunters.find(
    ({ id }) => id === hunter.id,
  );
  if (!view) return null;
  const optionName = (id: string) => hunter.options?.find((option) => option.id === id)?.name ?? id;
  return (
    <section>
      {view.humanity_loss > 0 && <p class="warning">{words().wouldLose(view.humanity_loss)}</p>}
      {view.options.length > 0 && (
        <Folded title={words().fields.options}>
          {view.options.map(({ id, text, violation }) => (
            <p key={id}>
              <b>{optionName(id)}</b> {text}
              {violation && <small>{violation.text}</small>}
            </p>
          ))}
        </Folded>
      )}
    </section>
  );
}

function Pieces({ game, state }: { game: Game; state: Fight }) {
  const { isGm } = usePanel();
  return (
    <div>
      <ul class="seats" aria-label={words().fields.hunters}>
        {state.hunters.map((hunter, index) => (
          <Seat key={hunter.id} game={game} piece={hunter} index={index}>
            {numbersOf(hunter)}
          </Seat>
        ))}
      </ul>
      <ul class="seats" aria-label={words().fields.parts}>
        {state.parts.map((part) => (
          <li key={part.id} aria-label={nameOf(part)}>
            <b>{nameOf(part)}</b>{" "}
            <span class="muted">{[areaName(part.at), ...numbersOfPart(part, isGm)].join(" · ")}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function FightView({ game, state }: { game: Game; state: Fight }) {
  const { room, isGm } = usePanel();
  const [picked, pick] = useState<string>();
  // The GM's first tab has no hunter, and the GM can act for any of them.
  const tabs = isGm
    ? [undefined, ...state.hunters]
    : state.hunters.filter(({ id }) => piecesOf(game, room.me.id).includes(id));
  const hunter = tabs.find((each) => each?.id === picked) ?? tabs[0];
  const subject = { hunter: hunter?.id, actor: isGm ? undefined : hunter?.id, show_hidden: isGm };
  const here = useReply(
    async (service) => (tabs.length > 0 ? menuInPlace(service, state, subject, hunter?.at) : undefined),
    [state, subject],
  );
  const offers = game.offers.filter((offer) => offer.user === room.me.id);
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.id} state={state} offer={offer} />
      ))}
      {tabs.length > 1 && (
        <div class="buttons tabs">
          {tabs.map((each) => (
            <Button
              key={each?.id}
              label={each ? nameOf(each) : words().gm}
              aria-pressed={each === hunter}
              onClick={() => pick(each?.id)}
            />
          ))}
        </div>
      )}
      {tabs.length > 0 && offers.length === 0 && (
        <FightMenu key={hunter?.id} state={state} subject={subject} hunter={hunter} here={here} />
      )}
      {hunter && <HunterNotes state={state} hunter={hunter} />}
      <CommandLine piece={hunter?.id} examples={here.reply?.examples} />
      <Pieces game={game} state={state} />
    </>
  );
}
