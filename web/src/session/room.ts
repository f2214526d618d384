import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RoomInfo } from "../wire";

export const RoomContext = createContext<RoomInfo | null>(null);

/** What this room offers. No page is rendered before that is known. */
export const useRoom = () => useContext(RoomContext) as RoomInfo;

export function useGameTitle(name: string): string {
  return useRoom().games.find((game) => game.name === name)?.title ?? name;
}
