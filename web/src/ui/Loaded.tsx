import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";
import { DeadEnd, Failure, Loading, Notice } from "./Notice";

interface Props<Value> {
  /** Called once; give `Loaded` a `key` to load again. */
  load: () => Promise<Value>;
  isWholePage?: boolean;
  children: (value: Value) => ComponentChildren;
}

const PASSING: RefusalCode[] = ["unreachable", "unavailable", "too_fast"];

/** Shows its children once their value has come, and until then why not. */
export function Loaded<Value>({ load, isWholePage, children }: Props<Value>) {
  const [answer, setAnswer] = useState<{ value: Value } | { failure: RefusalCode } | null>(null);

  function attempt() {
    setAnswer(null);
    load().then(
      (value) => setAnswer({ value }),
      (error) => setAnswer({ failure: refusalOf(error) }),
    );
  }
  useEffect(attempt, []);

  if (answer && "value" in answer) return <>{children(answer.value)}</>;
  if (answer && !PASSING.includes(answer.failure)) {
    const text = refusalText(answer.failure);
    return isWholePage ? <DeadEnd text={text} /> : <Notice text={text} />;
  }
  const notice = answer ? <Failure code={answer.failure} onRetry={attempt} /> : <Loading />;
  return isWholePage ? <main class="whole-screen">{notice}</main> : notice;
}
