import { words } from "../../words";
import { Button, CheckField, fieldsOf, onSubmit } from "../controls";
import { useDraft, usePanel } from "../hooks";
import { identityOf, type PieceDraft, PieceList } from "./PieceList";
import { Rules, type RulesDraft, withRules } from "./Rules";

interface DiverDraft extends PieceDraft {
  bot: boolean;
}

const GAME = "deep-sea-adventure";

export function DiveSetup() {
  const { room, busy, send } = usePanel();
  const present = [...new Set(room.users.map(({ name }) => name))].map((name) => ({ name, bot: false }));
  const [divers = present, setDivers] = useDraft<DiverDraft[] | undefined>("divers", undefined);
  const [rules, setRules] = useDraft<RulesDraft>(`rules/${GAME}`, {});

  function start() {
    const bots = divers.filter(({ bot }) => bot).map((diver) => identityOf(diver).id);
    const body = withRules({ players: divers.map(identityOf) }, rules);
    send({ type: "start", setup: { game: GAME, body }, bots }, words().start);
  }

  return (
    <form onSubmit={onSubmit(start)}>
      <PieceList<DiverDraft>
        title={words().fields.players}
        addLabel={words().addDiver}
        blank={{ name: "", bot: false }}
        value={divers}
        onChange={setDivers}
        beside={(diver, change) => <CheckField label={words().bot} {...fieldsOf(diver, change)("bot")} />}
      />
      <Rules game={GAME} value={rules} onChange={setRules} />
      <Button type="submit" class="primary" label={words().start} disabled={busy} />
    </form>
  );
}
