import type { ComponentType } from "preact";
import type { PageProps } from "../lib/router";
import { lazyPart } from "../net/parts";
import { useLive } from "../net/useLive";
import { PendingPage } from "./Notice";

type Fetch = () => Promise<{ default: ComponentType<PageProps> }>;

/** A lazy page that a link may open first. `early-socket/script.js` then fetches it with the app. */
export function landingPage(name: string, fetchModule: Fetch) {
  const { module, load } = lazyPart(name, fetchModule);
  return (props: PageProps) => {
    const { failure, retry } = useLive([], load);
    const Fetched = module.value?.default;
    return Fetched ? <Fetched {...props} /> : <PendingPage failure={failure} onRetry={retry} />;
  };
}
