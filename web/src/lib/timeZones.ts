export const USUAL_TIME_ZONE = "Asia/Ho_Chi_Minh";

/** Chrome still calls Vietnam's time by this name. */
const OLDER_NAME = "Asia/Saigon";

/** Vietnam's comes first, then this device's and the chosen one, then every other. */
export function timeZones(chosen: string): string[] {
  const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([USUAL_TIME_ZONE, here, chosen, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].filter((zone) => zone !== OLDER_NAME || zone === chosen);
}

export const timeZoneName = (zone: string) =>
  zone === USUAL_TIME_ZONE ? "Hà Nội (GMT+7)" : zone.replaceAll("_", " ");
