import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../remembered";
import { connect, type Failure, type Service } from "../service/client";
import type { Room } from "../table/room";
import type { Wish } from "../table/table";
import { RETRY_MS } from "../table/watch";
import { myLang } from "../words";

export interface Panel {
  room: Room;
  isGm: boolean;
  /** This user's last move is about to be played, so their buttons are about to change. */
  busy: boolean;
  /** Answers the move's id, if it is on its way. `label` names the move to its user. */
  send(wish: Wish, label: string): Promise<string | undefined>;
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export function usePanel(): Panel {
  const panel = useContext(PanelContext);
  if (!panel) throw new Error("usePanel needs a PanelContext");
  return panel;
}

export interface Fetched<Reply> {
  reply?: Reply;
  trouble?: string;
  /** The reply is to an earlier call. */
  stale: boolean;
}

/** Asks the service, in this user's language, whenever `about` has changed and then rested for `pause` ms. */
export function useReply<Reply>(
  call: (service: Service) => Promise<Reply>,
  about: unknown[],
  pause = 0,
): Fetched<Reply> {
  const { address } = usePanel().room;
  const key = JSON.stringify([address, myLang(), about]);
  const [fetched, setFetched] = useState<{ key?: string; reply?: Reply; trouble?: string }>({});
  useEffect(() => {
    let wanted = true;
    async function ask() {
      try {
        const reply = await call(connect(address, myLang()));
        if (wanted) setFetched({ key, reply });
      } catch (error) {
        const { message, isOutage } = error as Failure;
        if (wanted) setFetched({ key, trouble: message });
        if (wanted && isOutage) timer = setTimeout(ask, RETRY_MS);
      }
    }
    let timer = setTimeout(ask, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...fetched, stale: fetched.key !== key };
}

/** A draft is state that outlasts a closed popover and a reload. */
export function useDraft<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState(() => recall<Value>(key) ?? initial);
  function change(value: Value) {
    remember(key, value);
    setDraft(value);
  }
  return [draft, change];
}

/** An entry is a draft that is sent as a move. It stays in its form until that move is played, and in its own game. */
export function useEntry<Value extends object>(key: string, empty: Value) {
  const { room, send } = usePanel();
  const { id: game, turns = [] } = room.table.game ?? {};
  const [draft, setDraft] = useDraft<{ game?: string; value: Value; move?: string }>(`game/${key}`, { value: empty });
  const value = draft.game !== game || turns.some(({ id }) => id === draft.move) ? empty : draft.value;
  const latest = useRef(value);
  latest.current = value;

  async function submit(wish: Wish, label: string) {
    const move = await send(wish, label);
    if (move && latest.current === value) setDraft({ game, value, move });
  }
  return [value, (changed: Value) => setDraft({ game, value: changed }), submit] as const;
}
