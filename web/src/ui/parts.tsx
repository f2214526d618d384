import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { PageProps } from "../lib/router";
import type { Part } from "../net/parts";
import { useLive } from "../net/useLive";
import { PendingPage } from "./Notice";
import { toastFailure } from "./toast";

/** A page that is fetched when it is first opened, unless its part has come already. */
export function pageIn({ module, load }: Part<{ default: ComponentType<PageProps> }>) {
  return (props: PageProps) => {
    const { failure, retry } = useLive([], load);
    const Fetched = module.value?.default;
    return Fetched ? <Fetched {...props} /> : <PendingPage failure={failure} onRetry={retry} />;
  };
}

/** The module of a dialog that is being opened. If it cannot be had, this says so and closes. */
export function useDialogPart<Module>(part: Part<Module>, onClose: () => void): Module | null {
  useEffect(() => {
    part.load().catch((error) => {
      onClose();
      toastFailure(error);
    });
  }, []);
  return part.module.value;
}
