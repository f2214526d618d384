/** The page's one socket for the room. It says which topics have changed, and is closed when hidden. */

import { signal } from "@preact/signals";
import type { RoomCommand, RoomMessage, Seated } from "../wire";
import { noteRefusal } from "./api";
import { ReconnectingSocket, type Socket } from "./ReconnectingSocket";
import { reloadIfUpgraded } from "./upgrade";

const REFUSED_MS = 2000;

interface Follower {
  topics: string[];
  onChange(): void;
}

export const isRoomLost = signal(false);

/** The latest table that an event has given the player. It stands for a change of `me/events`. */
export const seating = signal<Seated | null>(null);

const followers = new Set<Follower>();
let socket: Socket<RoomCommand> | null = null;
let sent = "";
let onRefused = () => {};

function sendTopics(): void {
  const topics = [...new Set([...followers].flatMap((each) => each.topics))].sort();
  if (sent !== topics.join()) socket?.send({ type: "follow", topics });
  sent = topics.join();
}

function hear(message: RoomMessage): void {
  if (message.type === "paused") return;
  if (isRoomLost.peek()) reloadIfUpgraded();
  isRoomLost.value = false;
  if (message.type === "seated") seating.value = message;
  if (message.type === "closed") {
    close();
    noteRefusal(message.code);
    onRefused();
  }
  // One who is shut out reads again too, and so learns why from the route.
  const isMeant = (topic: string) =>
    "topic" in message ? topic === message.topic : message.type === "closed";
  for (const { topics, onChange } of [...followers]) if (topics.some(isMeant)) onChange();
}

function close(): void {
  socket?.close();
  socket = null;
  isRoomLost.value = false;
}

const listener = {
  onOpen() {
    sent = "";
    sendTopics();
  },
  onMessage: hear,
  onLost() {
    isRoomLost.value = true;
  },
};

function openIfVisible(): void {
  if (document.hidden) close();
  else socket ??= new ReconnectingSocket<RoomCommand, RoomMessage>("api/socket", listener, true);
}

/** Opens the socket for the session that the browser has now, and returns how to close it. */
export function connectToRoom(isSignedIn: boolean): () => void {
  let timer: number | undefined;
  // The same player may have a new session by now. If they have none, they will be signed out.
  onRefused = () => {
    if (isSignedIn) timer = window.setTimeout(openIfVisible, REFUSED_MS);
  };
  openIfVisible();
  document.addEventListener("visibilitychange", openIfVisible);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", openIfVisible);
    close();
  };
}

/** `onChange` is also called whenever following begins anew, since a change may have been missed. */
export function follow(topics: string[], onChange: () => void): () => void {
  const follower = { topics, onChange };
  followers.add(follower);
  queueMicrotask(sendTopics);
  return () => {
    followers.delete(follower);
    queueMicrotask(sendTopics);
  };
}
