import { refusalOf } from "../net/api";
import { refusalText } from "../net/refusals";
import { t as common } from "../ui/texts";
import { toast } from "../ui/toast";
import { me, topUp } from "./session";
import { t } from "./texts";
import "./session.css";

async function accept() {
  try {
    await topUp();
    toast(t().toppedUp(common().chips(me.peek()?.chips ?? 0)));
  } catch (error) {
    toast(refusalText(refusalOf(error)));
  }
}

/** Shown only to a player who is broke. */
export function TopUpOffer() {
  if (!me.value?.can_top_up) return null;
  return (
    <div class="top-up field-row">
      <p>{t().broke}</p>
      <button type="button" class="btn btn-gold" onClick={accept}>
        {t().topUp}
      </button>
    </div>
  );
}
