export { CodeForm } from "./CodeForm";
export { MoveCodeContent } from "./MoveCode";
export { Qr } from "./Qr";
export { copyFrom, ShareLink, useSharedUrl } from "./ShareLink";
