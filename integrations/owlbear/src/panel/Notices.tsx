import OBR from "@owlbear-rodeo/sdk";
import { remember } from "../remembered";
import { holdUpIn } from "../table/pulse";
import { hasLoaded, myMoves, myRefusals } from "../table/room";
import { withdraw } from "../table/sending";
import { reasonOf } from "../table/writes";
import { myLang, words } from "../words";
import { Button } from "./controls";
import { usePanel } from "./hooks";

/** Says why no move can be made, and why this user's last ones came to nothing. */
export function Notices({ refresh }: { refresh(): void }) {
  const { room } = usePanel();
  const status = hasLoaded(room.me) ? (holdUpIn(room) ?? room.table.trouble) : "notLoaded";
  const waiting = myMoves(room).map(({ label }) => label);
  const refusals = myRefusals(room);
  const takeBack = () => withdraw(room).catch((error) => OBR.notification.show(words().hostFailed(reasonOf(error))));

  function close() {
    remember(
      "closed",
      room.table.refusals.map(({ id }) => id),
    );
    refresh();
  }

  return (
    <>
      {status && (
        <p class="notice" role="status">
          {words()[status]}
          {waiting.length > 0 && (
            <span class="row">
              <b class="wide">{words().waiting(words().list(waiting))}</b>
              <Button label={words().withdraw} onClick={takeBack} />
            </span>
          )}
        </p>
      )}
      {refusals.length > 0 && (
        <div class="notice row">
          <p class="wide" role="alert">
            {refusals.map(({ text }) => text[myLang()]).join("\n")}
          </p>
          <Button class="quiet" label={words().close} onClick={close} />
        </div>
      )}
    </>
  );
}
