import { useEffect, useState } from "preact/hooks";

/** Wide enough for the chat beside a whole mat. */
const WIDE = matchMedia("(min-width: 1240px) and (min-height: 600px)");

export function useWideScreen(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = () => setWide(WIDE.matches);
    WIDE.addEventListener("change", follow);
    return () => WIDE.removeEventListener("change", follow);
  }, []);
  return isWide;
}
