import { loadChunk } from "../../net/upgrade";
import { Loaded, StackedDialog } from "../../ui";
import { type TableEvent, useFollowing } from "./tableEvent";
import { t } from "./texts";

/** An organiser who plays runs the event from their seat. Few do, so the controls load late. */
export function OrganiserDialog({ event, onClose }: { event: TableEvent; onClose: () => void }) {
  const { value, refresh } = event;
  useFollowing(event);
  if (!value?.authority) return null;
  return (
    <StackedDialog title={t().organise} onClose={onClose}>
      <p role="status">{event.match.is_paused ? t().isPaused : t().pauseHint}</p>
      <Loaded load={() => loadChunk(import("../organiser/Controls"))}>
        {({ default: Controls }) => <Controls event={value} refresh={refresh} />}
      </Loaded>
    </StackedDialog>
  );
}
