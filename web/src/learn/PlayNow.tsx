import { useState } from "preact/hooks";
import { t as home } from "../home/texts";
import { affordableStake, openTable } from "../lobby/opening";
import { NameField, suggestName } from "../session/NameField";
import { useGameTitle, useRoom } from "../session/room";
import { ensureName, me } from "../session/session";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { t } from "./texts";

/** As many opponents as the lesson had. */
const BOTS = 2;

/** Leads from a lesson to a first game for chips, against bots. */
export function PlayNow({ game }: { game: string }) {
  const room = useRoom();
  const title = useGameTitle(game);
  const [name, setName] = useState<string | null>(null);

  async function sitDown(chosen: string) {
    await ensureName(chosen);
    await openTable({ game, stake: affordableStake(room), private: true, bots: BOTS });
  }

  return (
    <>
      <button
        type="button"
        class="btn btn-gold"
        onClick={() => setName(me.value?.name ?? suggestName())}
      >
        {t().playNow}
      </button>
      {name !== null && (
        <Dialog title={home().againstBots(title)} onClose={() => setName(null)}>
          <Form label={home().deal} onSubmit={() => sitDown(name)}>
            {me.value ? <p>{t().forChips}</p> : <NameField name={name} onChange={setName} />}
          </Form>
        </Dialog>
      )}
    </>
  );
}
