import { GAMES, type State } from "../../service/types";
import { words } from "../../words";
import { Button } from "../controls";
import { useDraft } from "../hooks";
import { Settings } from "./Address";
import { DiveSetup } from "./DiveSetup";
import { FightSetup } from "./FightSetup";
import { OpenGame } from "./OpenGame";

export function NewGame() {
  const [chosen, choose] = useDraft<State["game"]>("game", GAMES[0]);
  return (
    <>
      <div class="buttons tabs">
        {GAMES.map((game) => (
          <Button key={game} label={words()[game]} aria-pressed={game === chosen} onClick={() => choose(game)} />
        ))}
      </div>
      {chosen === "colossal-hunter" ? <FightSetup /> : <DiveSetup />}
      <footer>
        <OpenGame />
        <Settings />
      </footer>
    </>
  );
}
