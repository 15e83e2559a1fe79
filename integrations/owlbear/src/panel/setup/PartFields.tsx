import type { Schemas } from "../../service/types";
import { words } from "../../words";
import { fieldsOf, NumberField } from "../controls";
import { identityOf, type PieceDraft } from "./PieceList";

export interface PartDraft extends PieceDraft {
  column: string;
  altitude: string;
  target: string;
  hp: string;
  hidden?: boolean;
}

export const BLANK_PART: PartDraft = { name: "", column: "", altitude: "", target: "", hp: "" };

export const partOf = (draft: PartDraft): Schemas["ColossalPart"] => ({
  ...identityOf(draft),
  at: { column: Number(draft.column), altitude: Number(draft.altitude) },
  target_number: Number(draft.target),
  hp: draft.hp ? Number(draft.hp) : undefined,
  hidden: draft.hidden ? "both" : undefined,
});

export function PartFields({ draft, onChange }: { draft: PartDraft; onChange(draft: PartDraft): void }) {
  const field = fieldsOf(draft, onChange);
  return (
    <div class="row fields">
      <NumberField label={words().fields.column} {...field("column")} />
      <NumberField label={words().fields.altitude} {...field("altitude")} />
      <NumberField label={words().fields.target_number} {...field("target")} />
      <NumberField label={words().fields.hp} {...field("hp")} optional />
    </div>
  );
}
