import OBR from "@owlbear-rodeo/sdk";
import { useState } from "preact/hooks";
import { connect } from "../../service/client";
import { OWN_SERVICE } from "../../table/room";
import { saveAddress } from "../../table/sending";
import { reasonOf } from "../../table/writes";
import { myLang, words } from "../../words";
import { Button, Folded, onSubmit } from "../controls";
import { usePanel } from "../hooks";

/** An address is saved for the room only once the service has answered at it. */
export function Address() {
  const { address } = usePanel().room;
  const [typed, setTyped] = useState(address);
  const [status, setStatus] = useState<string>();

  async function save() {
    setStatus(words().connecting);
    const reply = await connect(typed, myLang())
      .games()
      .catch(() => undefined);
    if (!reply?.games) return setStatus(words().notAService);
    try {
      // The first address makes this form go away, so what the GM must know of it is a notification.
      if (!(await saveAddress(typed))) await OBR.notification.show(words().roomFull, "WARNING");
      setStatus(words().connected);
    } catch (error) {
      setStatus(words().hostFailed(reasonOf(error)));
    }
  }

  return (
    <form onSubmit={onSubmit(save)}>
      <div class="row fields">
        <label class="wide">
          {words().address}
          <input
            type="url"
            required
            placeholder="https://divemaster.example"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" label={words().connect} />
      </div>
      {status && <p role="status">{status}</p>}
    </form>
  );
}

/** The address is the only setting, and the build that the service serves needs none. */
export function Settings() {
  if (OWN_SERVICE) return null;
  return (
    <Folded title={words().settings}>
      <Address />
    </Folded>
  );
}
