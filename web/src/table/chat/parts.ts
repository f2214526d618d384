/** What `lazy.tsx` fetches. */

export { ChatPanel } from "./Chat";
export { ChatSheet } from "./ChatSheet";
export { SeatTalk } from "./SeatTalk";
export { Tray } from "./Tray";
export { Words } from "./Words";
