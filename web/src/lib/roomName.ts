import { signal } from "@preact/signals";

export const chosenRoomName = signal("");

export const roomName = () => chosenRoomName.value || "Chiếu Bài";
