import { type Area, type Menu, namesOf, type State } from "../service/types";
import { words } from "../words";
import { WishButton } from "./controls";
import type { Fetched } from "./hooks";

interface Props {
  state: State;
  menu: Fetched<Menu | undefined>;
  piece?: string;
  /** The menu is about this area. If it has no choice, the reason is shown. */
  to?: Area;
  offer?: string;
}

/** Shows a button for each choice, in the service's words. */
export function ChoiceList({ state, menu: { reply, trouble, stale }, ...about }: Props) {
  const reason = trouble ?? (about.to && reply?.violation?.text);
  return (
    <div class="choices" aria-busy={stale}>
      {reply?.choices.map(({ text, actions, detail, needs }) => (
        <WishButton
          key={JSON.stringify(actions)}
          class="choice"
          wish={{ type: "play", actions, ...about }}
          label={text}
          disabled={stale}
        >
          {detail && <small>{detail}</small>}
          {needs && <small>{words().willAsk(namesOf(state, needs))}</small>}
        </WishButton>
      ))}
      {reason && <p class="muted">{reason}</p>}
      {reply?.more && <p class="muted">{words().moreChoices}</p>}
    </div>
  );
}
