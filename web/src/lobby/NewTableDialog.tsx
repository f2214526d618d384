import { useState } from "preact/hooks";
import { formatChips } from "../i18n";
import { NameField, suggestName } from "../session/NameField";
import { useRoom } from "../session/room";
import { ensureName, me } from "../session/session";
import { TopUpOffer } from "../session/TopUpOffer";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Choices, Switch } from "../ui/fields";
import { t as common } from "../ui/texts";
import type { GameInfo } from "../wire";
import { affordableStake, BUY_INS, openTable, USUAL_BUY_IN } from "./opening";
import { t } from "./texts";

const defaultsOf = (game: GameInfo) => ({
  game: game.name,
  seats: game.max_seats,
  preset: "standard",
});

const seatCountsOf = ({ min_seats, max_seats }: GameInfo) =>
  Array.from({ length: max_seats - min_seats + 1 }, (_, index) => min_seats + index);

export function NewTableDialog({
  isPrivate,
  onClose,
}: {
  isPrivate: boolean;
  onClose: () => void;
}) {
  const room = useRoom();
  const gameNamed = (name?: string) =>
    (room.games.find((each) => each.name === name) ?? room.games[0]) as GameInfo;
  const [name, setName] = useState(suggestName);
  const [buyIn, setBuyIn] = useState(USUAL_BUY_IN);
  const [table, setTable] = useState({
    ...defaultsOf(gameNamed()),
    stake: affordableStake(room),
    private: isPrivate,
  });
  const change = (changes: Partial<typeof table>) => setTable({ ...table, ...changes });
  const game = gameNamed(table.game);

  async function submit() {
    await ensureName(name);
    await openTable({ ...table, chips: buyIn * table.stake });
  }

  return (
    <Dialog title={t().newTable} onClose={onClose}>
      <Form label={t().open} onSubmit={submit}>
        {!me.value && <NameField name={name} onChange={setName} />}
        <TopUpOffer />
        <Choices
          label={t().game}
          options={room.games.map((each) => each.name)}
          value={table.game}
          wordFor={(each) => gameNamed(each).title}
          onChange={(each) => change(defaultsOf(gameNamed(each)))}
        />
        <Choices
          label={t().seats}
          options={seatCountsOf(game)}
          value={table.seats}
          onChange={(seats) => change({ seats })}
        />
        <Choices
          label={t().stake}
          options={room.stakes}
          value={table.stake}
          wordFor={formatChips}
          onChange={(stake) => change({ stake })}
        />
        <Choices
          label={t().rules}
          options={game.presets}
          value={table.preset}
          wordFor={(preset) => t().presets[preset] ?? preset}
          hint={t().presetHints[`${table.game} ${table.preset}`]}
          onChange={(preset) => change({ preset })}
        />
        <Choices<number>
          label={t().buyIn}
          options={BUY_INS}
          value={buyIn}
          wordFor={(stakes) => formatChips(stakes * table.stake)}
          hint={me.value ? t().wallet(common().chips(me.value.chips)) : undefined}
          onChange={setBuyIn}
        />
        <Switch
          label={t().isPrivate}
          hint={t().privateHint}
          isOn={table.private}
          onChange={(isOn) => change({ private: isOn })}
        />
      </Form>
    </Dialog>
  );
}
