import { useState } from "preact/hooks";
import { remember } from "../remembered";
import { holdUpIn } from "../table/pulse";
import { myMoves, type Room } from "../table/room";
import { sendWish } from "../table/sending";
import type { Wish } from "../table/table";
import { myLang, words } from "../words";
import { Button } from "./controls";
import { GameView } from "./GameView";
import { PanelContext, usePanel } from "./hooks";
import { Notices } from "./Notices";
import { Address } from "./setup/Address";
import { NewGame } from "./setup/NewGame";

function Body() {
  const { room, isGm } = usePanel();
  if (isGm && !room.address) return <Address />;
  if (!room.hasScene) return <p>{words().noScene}</p>;
  if (room.table.game) return <GameView key={room.table.game.id} game={room.table.game} />;
  return isGm ? <NewGame /> : <p>{words().noGame}</p>;
}

export function App({ room, refresh }: { room: Room; refresh(): Promise<void> }) {
  const [sending, setSending] = useState(false);
  // During a hold-up the buttons work, so that a press is told why it is refused.
  const busy = sending || (myMoves(room).length > 0 && !holdUpIn(room));

  async function send(wish: Wish, label: string) {
    setSending(true);
    const move = await sendWish(wish, label);
    await refresh();
    setSending(false);
    return move;
  }

  function switchLanguage() {
    remember("lang", myLang() === "en" ? "ja" : "en");
    refresh();
  }

  const { game } = room.table;
  return (
    <PanelContext.Provider value={{ room, isGm: room.me.role === "GM", busy, send }}>
      <header>
        <div class="row">
          <h1>{game ? words()[game.state.game] : "Divemaster"}</h1>
          <Button class="quiet" label={words().otherLanguage} onClick={switchLanguage} />
        </div>
        <Notices refresh={refresh} />
      </header>
      <main aria-busy={busy}>
        <Body />
      </main>
    </PanelContext.Provider>
  );
}
