import { Button } from "../ui/Button";
import { t as common } from "../ui/texts";
import { toast } from "../ui/toast";
import { me, topUp } from "./session";
import { t } from "./texts";
import "./session.css";

const accept = () => topUp().then(() => toast(t().toppedUp(common().chips(me.peek()?.chips ?? 0))));

/** Shown only to a player who is broke. */
export function TopUpOffer() {
  if (!me.value?.can_top_up) return null;
  return (
    <div class="top-up field-row">
      <p>{t().broke}</p>
      <Button tone="gold" onClick={accept}>
        {t().topUp}
      </Button>
    </div>
  );
}
