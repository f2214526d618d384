// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import { listAwaited, shortNames } from "./names";

test.each([
  ["Bà Tám, Nguyễn Thị Thu Hường", "Bà Tám, Hường"],
  ["Nguyễn Văn Minh, Trần Quang Minh, Minh", "Văn Minh, Quang Minh, Minh"],
  ["Nguyễn Văn Minh, Nguyễn Văn Minh 2", "Minh, Minh 2"],
  ["Lê Thị Hồng Hoa, Thị Hồng Hoa", "Lê Thị Hồng Hoa, Thị Hồng Hoa"],
  ["Cô Ba Sài Gòn 🌸, 12345678901", "Gòn 🌸, 12345678901"],
])("%s are shortened, and still told apart", (names, short) => {
  expect(shortNames(names.split(", ")).join(", ")).toBe(short);
});

test("those who are awaited are named as far as they fit", () => {
  const names = ["An", "Nguyễn Thị Thu Hường", "Chi", "Ông Ngoại", "Trần Trọng Nghĩa"];
  language.value = "vi";
  expect(listAwaited(names, [1])).toBe("Hường");
  expect(listAwaited(names, [0, 1, 2])).toBe("An, Hường và Chi");
  expect(listAwaited(names, [1, 2, 3, 4])).toBe("Hường và 3 người nữa");
});

test("one long word is cut short in a list, and a name of several is not", () => {
  expect(listAwaited(["W".repeat(20)], [0])).toBe("W".repeat(12));
  expect(listAwaited(["Nguyễn Văn Minh", "Trần Văn Minh"], [0])).toBe("Nguyễn Văn Minh");
});
