import { formatNet } from "../lib/i18n";

/** A gain or a loss. `isTransfer`: the chips only moved between a player's wallet and seat. */
export const Net = (props: { chips: number; class: string; isTransfer?: boolean }) => (
  <b class={props.class} data-sign={props.isTransfer ? 0 : Math.sign(props.chips)}>
    {formatNet(props.chips)}
  </b>
);
