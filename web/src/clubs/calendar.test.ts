// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { timeZoneName, USUAL_TIME_ZONE } from "../lib/dates";
import { language } from "../lib/i18n";
import { timeZones } from "../ui/TimeZoneField";
import { monthName } from "./Standings";

test("a month is named in either language", () => {
  language.value = "vi";
  expect(["2027-01", "2026-12"].map(monthName)).toEqual(["Tháng 1/2027", "Tháng 12/2026"]);
  language.value = "en";
  expect(["2027-01", "2026-12"].map(monthName)).toEqual(["January 2027", "December 2026"]);
});

test("Vietnam's time is offered first and once, and the club's own is always there", () => {
  language.value = "vi";
  const names = timeZones(USUAL_TIME_ZONE).map(timeZoneName);
  expect(names[0]).toBe("Hà Nội (GMT+7)");
  expect(names.filter((name) => /Saigon|Ho Chi Minh|Hà Nội/.test(name))).toHaveLength(1);
  expect(names).toContain("America/Los Angeles");
  for (const zone of ["Asia/Saigon", "US/Pacific"]) expect(timeZones(zone)).toContain(zone);
});
