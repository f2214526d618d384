import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import { busyMarks, useAction } from "./useAction";

interface Props extends Omit<ComponentProps<"button">, "class" | "role"> {
  tone?: "primary" | "gold" | "quiet";
  icon?: IconName;
  class?: string;
}

/** If `onClick` returns a promise, the button is busy until that settles, and tells of a failure. */
export function Button({ tone, icon, class: extra, children, onClick, ...rest }: Props) {
  const { isBusy, run } = useAction();
  const classes = ["btn", tone && `btn-${tone}`, extra].filter(Boolean).join(" ");
  return (
    <button
      type="button"
      class={classes}
      onClick={onClick && ((event) => run(() => onClick(event)))}
      {...busyMarks(isBusy)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra = "", ...rest }: Props & { label: string }) {
  return <Button tone="quiet" class={`btn-icon ${extra}`.trim()} aria-label={label} {...rest} />;
}
