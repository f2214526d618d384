import { nameOf, sessionTexts } from "../session";
import { Avatar, Name } from "../ui";
import type { Participant, TableInfo } from "../wire";

/** Somebody in the chat or the totals, who may have no seat. A built-in bot has no `player`. */
interface Props {
  info: TableInfo | null;
  player: number | null;
  name: string;
}

function findAtTable({ info, player }: Props): Participant | undefined {
  const known = [...(info?.seats ?? []), ...(info?.deal?.players ?? [])];
  return player === null ? undefined : known.find((each) => each.player === player);
}

export function Face(props: Props) {
  const found = findAtTable(props);
  const isBot = props.player === null || found?.is_program;
  return <Avatar name={props.name} avatar={found?.avatar} bot={isBot} />;
}

/** A name that shortens to fit, with a mark if it is somebody's own bot. */
export function MarkedName(props: Props) {
  return (
    <span class="marked-name">
      <Name name={nameOf(props)} />
      {findAtTable(props)?.is_program && ` (${sessionTexts().program.toLowerCase()})`}
    </span>
  );
}
