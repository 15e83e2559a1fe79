import { namesOf } from "../service/types";
import { type Game, mayAnswer } from "../table/table";
import { myLang, words } from "../words";
import { reveal, WishButton } from "./controls";
import { usePanel } from "./hooks";

/** Shows the moves that wait for this user's consent, and this user's that wait for someone else's. */
export function Asks({ game }: { game: Game }) {
  const { room, isGm } = usePanel();
  return (
    <>
      {game.asks.map((ask) => {
        const { id, user, piece, needs, text } = ask;
        const isMine = user === room.me.id;
        if (!isMine && !mayAnswer(game, ask, room.me.id, isGm)) return null;
        return (
          <section key={id} class="card ask" ref={reveal}>
            <h2>{words().asks(namesOf(game.state, [piece, ...needs]))}</h2>
            <p>{text[myLang()]}</p>
            {isMine ? (
              <WishButton wish={{ type: "dismiss", notice: id }} label={words().withdraw} />
            ) : (
              <div class="buttons">
                <WishButton class="primary" wish={{ type: "answer", ask: id, yes: true }} label={words().agree} />
                <WishButton wish={{ type: "answer", ask: id, yes: false }} label={words().decline} />
              </div>
            )}
          </section>
        );
      })}
    </>
  );
}
