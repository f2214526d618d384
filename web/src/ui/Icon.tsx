const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M7 6v12M17 6l-6 6 6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  screen: "M3 5h18v12H3zM8 20.5h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  sliders:
    "M4 8h8M17 8h3M4 16h3M12 16h8M12 8a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M7 16a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
  invite: "M6 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M3 20c0-7 13-7 13 0M19 8v6M16 11h6",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 20.5c0-7.5 15-7.5 15 0",
  past: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3.5 2",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M9.5 15l2 2 3.5-3.5",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  trend: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19.5 7",
  cup: "M7.5 4h9v6a4.5 4.5 0 01-9 0zM7.5 6H4c0 3 1 5 3.7 5M16.5 6H20c0 3-1 5-3.7 5M12 14.5V20M8 20h8",
  people:
    "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2.5 20c0-7 13-7 13 0M16 5a3.2 3.2 0 010 6M18.5 15c2 .8 3 2.5 3 5",
  flag: "M6 21V4M6 5h13l-3.5 4.5L19 14H6",
  bot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3zM12 8V4.5M9 12.5v2M15 12.5v2",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z",
  shieldQuestion:
    "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM9.8 9.6a2.3 2.3 0 113.2 2.2c-.7.3-1 .8-1 1.4M12 16.2v.1",
  shieldCheck: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  chat: "M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3z",
  send: "M12 19V5M6 11l6-6 6 6",
  more: "M6 12h.1M12 12h.1M18 12h.1",
  keyboard: "M3 6h18v12H3zM7 10h.1M10.3 10h.1M13.7 10h.1M17 10h.1M8 14.5h8",
  bulb: "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 5-3 7.5zM10 20.5h4",
  key: "M3.5 15.5a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M11.3 12.3L20 3.5M16.5 7l3 3",
  bin: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the control around it carries the label. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
