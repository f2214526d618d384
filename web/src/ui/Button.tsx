import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ComponentProps<"button">, "class" | "role"> {
  tone?: "primary" | "gold" | "quiet";
  icon?: IconName;
  class?: string;
}

export function Button({ tone, icon, class: extra, children, ...rest }: Props) {
  const classes = ["btn", tone && `btn-${tone}`, extra].filter(Boolean).join(" ");
  return (
    <button type="button" class={classes} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra = "", ...rest }: Props & { label: string }) {
  return <Button tone="quiet" class={`btn-icon ${extra}`.trim()} aria-label={label} {...rest} />;
}
