// The page that Owlbear keeps open in every tab, whether or not the panel is.

import OBR from "@owlbear-rodeo/sdk";
import { announcer } from "./announcer";
import { drawBoard, keep, takeOverIfSilent } from "./keeper/keeper";
import { beat, takePulse } from "./table/pulse";
import { sendDrags } from "./table/sending";
import { watchRoom } from "./table/watch";

/** Even when nothing happens, the keeper looks this often for lapsed questions and for bots that failed. */
const SWEEP_MS = 5000;

OBR.onReady(() => {
  // Each has a watcher of its own, so that none waits while the keeper waits for the service.
  watchRoom(sendDrags);
  watchRoom(drawBoard);
  setInterval(watchRoom(keep), SWEEP_MS);
  const watchers = [watchRoom(announcer()), watchRoom(takeOverIfSilent)];
  takePulse(() => watchers.map((refresh) => refresh()));
  beat();
});
