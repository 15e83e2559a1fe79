import { useEffect } from "preact/hooks";
import type { Schemas } from "../../service/types";
import { words } from "../../words";
import { Button, CheckField, fieldsOf, LinesField, NameField, NumberField, RemoveButton } from "../controls";
import { useReply } from "../hooks";
import { identityOf, type PieceDraft } from "./PieceList";
import { useGameInfo } from "./Rules";

const TYPING_PAUSE_MS = 250;

export interface HunterDraft extends PieceDraft {
  ap: string;
  humanity: string;
  materials: string;
  column: string;
  /** Without it, the service puts the hunter on the ground. */
  altitude?: string;
  crafter: boolean;
  counters: { id: string; value: string }[];
  sheet: string;
  /** The fields were last filled from a sheet that gave these numbers. Edits since then are kept. */
  filledFrom?: string;
  /** The service last read this sheet, for a crafter or not, and found these options. */
  read?: Pick<HunterDraft, "sheet" | "crafter"> & Pick<Schemas["ColossalSetupHunter"], "options">;
}

export const BLANK_HUNTER: HunterDraft = {
  name: "",
  ap: "",
  humanity: "",
  materials: "0",
  column: "1",
  crafter: false,
  counters: [],
  sheet: "",
};

/** A hunter joins with the options that the GM was shown, so not before their sheet is read. */
export const isRead = ({ sheet, crafter, read }: HunterDraft): boolean =>
  !sheet.trim() || (read?.sheet === sheet && read.crafter === crafter);

export function hunterOf(draft: HunterDraft): Schemas["ColossalSetupHunter"] {
  return {
    ...identityOf(draft),
    at: { column: Number(draft.column), altitude: draft.altitude ? Number(draft.altitude) : undefined },
    ap: Number(draft.ap),
    ap_per_round: Number(draft.ap),
    humanity: Number(draft.humanity),
    materials: Number(draft.materials),
    crafter: draft.crafter,
    counters: draft.counters.map(({ id, value }) => ({ id: id.trim(), value: Number(value) })),
    options: draft.sheet.trim() ? draft.read?.options : undefined,
  };
}

function filledFrom(hunter: Schemas["ColossalSetupHunter"]): Partial<HunterDraft> {
  return {
    name: hunter.id,
    ap: String(hunter.ap),
    humanity: String(hunter.humanity),
    materials: String(hunter.materials ?? 0),
    crafter: hunter.crafter ?? false,
    counters: (hunter.counters ?? []).map(({ id, value }) => ({ id, value: String(value) })),
  };
}

interface Props {
  draft: HunterDraft;
  onChange(draft: HunterDraft): void;
}

/** Shows what the service makes of the sheet, with its notes. A sheet that gives its hunter fills in the fields. */
function SheetReading({ draft, onChange }: Props) {
  const { sheet, crafter } = draft;
  const { reply, trouble, stale } = useReply(
    async (service) => (sheet.trim() ? service.sheet(sheet, crafter) : undefined),
    [sheet, crafter],
    TYPING_PAUSE_MS,
  );
  useEffect(() => {
    const read = { sheet, crafter, options: reply?.options };
    if (stale || !reply || JSON.stringify(read) === JSON.stringify(draft.read)) return;
    const fields = reply.hunter && filledFrom(reply.hunter);
    // The service echoes the Crafter box, so a change in that alone is no change in the sheet.
    const given = JSON.stringify({ ...fields, crafter: undefined });
    const hasChanged = fields && (given !== draft.filledFrom || fields.crafter !== crafter);
    onChange({ ...draft, ...(hasChanged && { ...fields, filledFrom: given }), read });
  });
  return (
    <div role="status">
      {reply?.read_as.map((line, index) => (
        <small key={index}>{line}</small>
      ))}
      {reply?.notes.map(({ line, text }) => (
        <small key={`${line} ${text}`} class="warning">
          {words().onLine(line, text)}
        </small>
      ))}
      {trouble && <small class="warning">{trouble}</small>}
    </div>
  );
}

export function HunterFields({ draft, onChange }: Props) {
  const field = fieldsOf(draft, onChange);
  const example = useGameInfo("colossal-hunter")?.sheet?.example;
  const { value: counters, onChange: setCounters } = field("counters");
  return (
    <>
      <LinesField label={words().sheet} example={example} {...field("sheet")} />
      <SheetReading draft={draft} onChange={onChange} />
      <div class="row fields">
        <NumberField label={words().fields.ap} {...field("ap")} />
        <NumberField label={words().fields.humanity} {...field("humanity")} />
        <NumberField label={words().fields.materials} {...field("materials")} />
      </div>
      <div class="row fields">
        <NumberField label={words().fields.column} {...field("column")} />
        <NumberField label={words().startingAltitude} {...field("altitude")} value={draft.altitude ?? ""} optional />
      </div>
      {counters.map((counter, index) => {
        const counterField = fieldsOf(counter, (changed) => setCounters(counters.with(index, changed)));
        return (
          <div key={index} class="row fields">
            <NameField label={words().fields.counters} {...counterField("id")} />
            <NumberField label={words().fields.value} {...counterField("value")} />
            <RemoveButton onClick={() => setCounters(counters.toSpliced(index, 1))} />
          </div>
        );
      })}
      <div class="row spread">
        <CheckField label={words().crafter} {...field("crafter")} />
        <Button
          class="quiet"
          label={words().addCounter}
          onClick={() => setCounters([...counters, { id: "", value: "" }])}
        />
      </div>
    </>
  );
}
