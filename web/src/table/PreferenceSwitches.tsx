import { defineTexts } from "../i18n";
import { hasFourColours, hasLessMotion, hasSound, hasVibration } from "../preferences";
import { Switch } from "../ui/fields";

const t = defineTexts({
  vi: {
    sound: { label: "Âm thanh", hint: "Tiếng bài, tiếng xu và chuông báo đến lượt" },
    vibration: { label: "Rung", hint: "Rung nhẹ khi đến lượt bạn, nếu máy hỗ trợ" },
    colours: { label: "Bộ bài bốn màu", hint: "Rô màu xanh dương, chuồn màu xanh lá" },
    motion: { label: "Giảm chuyển động", hint: "Bài và xu hiện ngay, không bay qua chiếu" },
  },
  en: {
    sound: { label: "Sound", hint: "Cards, chips and a chime on your turn" },
    vibration: { label: "Vibration", hint: "A short buzz on your turn, if this device can" },
    colours: { label: "Four-colour deck", hint: "Diamonds are blue and clubs are green" },
    motion: { label: "Less motion", hint: "Cards and chips appear without flying" },
  },
});

const CHOICES = [
  ["sound", hasSound],
  ["vibration", hasVibration],
  ["colours", hasFourColours],
  ["motion", hasLessMotion],
] as const;

/** How the table looks and sounds in this browser. */
export function PreferenceSwitches() {
  return (
    <>
      {CHOICES.map(([key, choice]) => (
        <Switch
          key={key}
          {...t()[key]}
          isOn={choice.value}
          onChange={(isOn) => {
            choice.value = isOn;
          }}
        />
      ))}
    </>
  );
}
