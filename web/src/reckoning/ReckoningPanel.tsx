import { loadChunk } from "../net/upgrade";
import { Loaded } from "../ui";

/** The reckoning for a dialog, so that nobody has to leave a table to see it. */
export function ReckoningPanel({ club }: { club?: string | null }) {
  return (
    <Loaded load={() => loadChunk(import("./Reckoning"))}>
      {({ IsAtTable, Reckoning }) => (
        <div class="reckoning-panel stack">
          <IsAtTable.Provider value={true}>
            <Reckoning subject={club ?? ""} />
          </IsAtTable.Provider>
        </div>
      )}
    </Loaded>
  );
}
