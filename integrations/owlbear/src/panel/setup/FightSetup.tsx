import type { ComponentChildren } from "preact";
import type { Action, Schemas } from "../../service/types";
import { words } from "../../words";
import { Button, CheckField, Folded, fieldsOf, onSubmit } from "../controls";
import { useDraft, useEntry, usePanel } from "../hooks";
import { BLANK_HUNTER, type HunterDraft, HunterFields, hunterOf, isRead } from "./HunterFields";
import { BLANK_PART, type PartDraft, PartFields, partOf } from "./PartFields";
import { PieceList } from "./PieceList";
import { Rules, type RulesDraft, withRules } from "./Rules";

interface CastDraft {
  hunters: HunterDraft[];
  parts: PartDraft[];
}

interface CastProps {
  draft: CastDraft;
  onChange(draft: CastDraft): void;
  submitLabel: string;
  submit(hunters: Schemas["ColossalSetupHunter"][], parts: Schemas["ColossalPart"][]): unknown;
  children?: ComponentChildren;
}

const GAME = "colossal-hunter";
const NOBODY: CastDraft = { hunters: [], parts: [] };

function CastForm({ draft, onChange, submitLabel, submit, children }: CastProps) {
  const { hunters, parts } = draft;
  const field = fieldsOf(draft, onChange);
  const isReady = !usePanel().busy && hunters.length + parts.length > 0 && hunters.every(isRead);
  return (
    <form onSubmit={onSubmit(() => submit(hunters.map(hunterOf), parts.map(partOf)))}>
      {children}
      <PieceList
        title={words().fields.hunters}
        addLabel={words().addHunter}
        blank={BLANK_HUNTER}
        others={parts}
        {...field("hunters")}
        under={(hunter, change) => <HunterFields draft={hunter} onChange={change} />}
      />
      <PieceList
        title={words().fields.parts}
        addLabel={words().addPart}
        blank={BLANK_PART}
        others={hunters}
        {...field("parts")}
        beside={(part, change) => <CheckField label={words().hideNumbers} {...fieldsOf(part, change)("hidden")} />}
        under={(part, change) => <PartFields draft={part} onChange={change} />}
      />
      <Button type="submit" class="primary" label={submitLabel} disabled={!isReady} />
    </form>
  );
}

export function FightSetup() {
  const { send } = usePanel();
  const [cast, setCast] = useDraft("cast", NOBODY);
  const [rules, setRules] = useDraft<RulesDraft>(`rules/${GAME}`, {});

  const start: CastProps["submit"] = (hunters, parts) =>
    send({ type: "start", setup: { game: GAME, body: withRules({ hunters, parts }, rules) }, bots: [] }, words().start);

  return (
    <CastForm draft={cast} onChange={setCast} submitLabel={words().start} submit={start}>
      <Rules game={GAME} value={rules} onChange={setRules} />
    </CastForm>
  );
}

/** Adds hunters and parts to a fight under way. */
export function Reinforcements() {
  const [{ cast }, setEntry, send] = useEntry("reinforcements", { cast: NOBODY });

  const join: CastProps["submit"] = (hunters, parts) => {
    const actions = [
      ...hunters.map((hunter): Action => ({ type: "add_hunter", new_hunter: hunter })),
      ...parts.map((part): Action => ({ type: "add_part", new_part: part })),
    ];
    return send({ type: "play", actions }, words().joinFight);
  };

  return (
    <Folded title={words().reinforce}>
      <CastForm draft={cast} onChange={(cast) => setEntry({ cast })} submitLabel={words().joinFight} submit={join} />
    </Folded>
  );
}
