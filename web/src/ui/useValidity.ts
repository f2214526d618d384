import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for an input. The browser will not submit its form while there is a problem. */
export function useValidity(problem: string | undefined) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setCustomValidity(problem ?? ""), [problem]);
  return input;
}
