import { type Dive, namesOf } from "../service/types";
import { type Game, piecesOf } from "../table/table";
import { words } from "../words";
import { ChoiceList } from "./ChoiceList";
import { CommandLine } from "./CommandLine";
import { usePanel, useReply } from "./hooks";
import { Seat } from "./Seat";

export function DiveView({ game, state }: { game: Game; state: Dive }) {
  const { room, isGm } = usePanel();
  const { reply } = useReply((service) => service.inspectDive(state), [state]);
  const mine = piecesOf(game, room.me.id);
  const actor = isGm ? undefined : (mine.find((id) => id === state.turn) ?? mine[0]);
  const canPlay = isGm || actor !== undefined;
  const menu = useReply(
    async (service) => (canPlay ? service.menu(state, { actor }) : undefined),
    [state, actor, canPlay],
  );

  function headline(): string {
    if (state.phase === "over") return reply?.result ? words().winners(namesOf(state, reply.result.winners)) : "…";
    return state.phase === "round_end" ? words().roundOver : words().turnOf(namesOf(state, [state.turn]).join());
  }

  return (
    <>
      <section>
        <div class="row">
          <h2 class="wide">{headline()}</h2>
          <span class="muted">
            {words().round(state.round)} · {words().air(state.air)}
          </span>
        </div>
        <ChoiceList state={state} menu={menu} piece={actor} />
      </section>
      <ul class="seats" aria-label={words().fields.players}>
        {state.divers.map((diver, index) => (
          <Seat key={diver.id} game={game} piece={diver} index={index}>
            {reply?.scores.filter(({ player }) => player === diver.id).map(({ score }) => words().points(score))}
          </Seat>
        ))}
      </ul>
      <CommandLine piece={actor} examples={menu.reply?.examples} />
    </>
  );
}
