import OBR, { isImage } from "@owlbear-rodeo/sdk";
import type { ComponentChildren } from "preact";
import { markOf } from "../../board/marks";
import { words } from "../../words";
import { Button, NameField, RemoveButton } from "../controls";

export interface PieceDraft {
  name: string;
  /** The scene's item with this id is to stand for it. */
  token?: string;
}

/** The name is the id, so that a command can say it. The state carries the token's id as `meta`. */
export const identityOf = ({ name, token }: PieceDraft) => ({ id: name.trim(), meta: token });

interface Props<Draft> {
  title: string;
  addLabel: string;
  blank: Draft;
  value: Draft[];
  onChange(drafts: Draft[]): void;
  /** The tokens of the form's other pieces are taken. */
  others?: PieceDraft[];
  /** These make the fields beside the name, and under it. */
  beside?(draft: Draft, onChange: (draft: Draft) => void): ComponentChildren;
  under?(draft: Draft, onChange: (draft: Draft) => void): ComponentChildren;
}

/** Lists the pieces to set up, which are typed in, or adopted from the tokens that the GM has selected. */
export function PieceList<Draft extends PieceDraft>(props: Props<Draft>) {
  const { title, addLabel, blank, value: drafts, onChange, others = [], beside, under } = props;

  async function adopt() {
    const taken = [...drafts, ...others].map(({ token }) => token);
    const selection = (await OBR.player.getSelection()) ?? [];
    const tokens = await OBR.scene.items.getItems(
      (item) => selection.includes(item.id) && !taken.includes(item.id) && !markOf(item),
    );
    if (tokens.length === 0) await OBR.notification.show(words().selectFirst, "INFO");
    const adopted = tokens.map((item) => ({
      ...blank,
      name: (isImage(item) && item.text.plainText) || item.name,
      token: item.id,
    }));
    onChange([...drafts, ...adopted]);
  }

  return (
    <fieldset>
      <legend>{title}</legend>
      {drafts.map((draft, index) => {
        const change = (changed: Draft) => onChange(drafts.with(index, changed));
        return (
          <div key={index} class="card">
            <div class="row fields">
              <NameField label={words().fields.id} value={draft.name} onChange={(name) => change({ ...draft, name })} />
              {beside?.(draft, change)}
              <RemoveButton onClick={() => onChange(drafts.toSpliced(index, 1))} />
            </div>
            {draft.token && <small>{words().ownToken}</small>}
            {under?.(draft, change)}
          </div>
        );
      })}
      <div class="buttons">
        <Button label={addLabel} onClick={() => onChange([...drafts, blank])} />
        <Button label={words().addSelected} onClick={adopt} />
      </div>
    </fieldset>
  );
}
