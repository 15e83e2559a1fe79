import { showBoard } from "../board/board";
import { isFight } from "../service/types";
import type { Game } from "../table/table";
import { myLang, words } from "../words";
import { Asks } from "./Asks";
import { Button, Folded, WishButton } from "./controls";
import { DiveView } from "./DiveView";
import { FightView } from "./FightView";
import { usePanel } from "./hooks";
import { SaveGame } from "./SaveGame";
import { Script } from "./Script";
import { Settings } from "./setup/Address";
import { Reinforcements } from "./setup/FightSetup";

function Events({ game }: { game: Game }) {
  const { isGm } = usePanel();
  const last = game.turns.at(-1);
  return (
    <section class="events">
      <div class="row">
        <h2 class="wide">{words().events}</h2>
        {isGm && (
          <WishButton
            class="quiet"
            wish={{ type: "undo", turn: last?.id }}
            label={words().undo}
            title={last?.summary?.[myLang()]}
            disabled={!last?.summary}
          />
        )}
        <Button class="quiet" label={words().showBoard} onClick={() => showBoard(game)} />
      </div>
      <div class="log" role="log">
        <ol>
          {game.log.map((line) => (
            <li key={line.id} value={line.id}>
              {line[myLang()]}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function GmTools({ game }: { game: Game }) {
  return (
    <footer>
      <SaveGame game={game} />
      <Script game={game.state.game} />
      {isFight(game.state) && <Reinforcements />}
      <Settings />
      <Folded title={words().endGame}>
        <WishButton wish={{ type: "end" }} label={words().reallyEnd} />
      </Folded>
    </footer>
  );
}

/** The rest scrolls by itself, so that the newest events are always in sight. */
export function GameView({ game }: { game: Game }) {
  const { isGm } = usePanel();
  const { state } = game;
  return (
    <>
      <div class="controls">
        <Asks game={game} />
        {isFight(state) ? <FightView game={game} state={state} /> : <DiveView game={game} state={state} />}
        {isGm && <GmTools game={game} />}
      </div>
      <Events game={game} />
    </>
  );
}
