import { Button } from "../../ui";
import { t } from "./texts";
import "./down-cards.css";

/** Khoe bài. It takes the room of a tag, and as much more as a finger needs. */
export const ShowButton = ({ onShow }: { onShow: () => Promise<unknown> }) => (
  <Button class="show-cards" aria-keyshortcuts="K" onClick={onShow}>
    <span>{t().show}</span>
  </Button>
);
