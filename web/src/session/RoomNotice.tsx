/** The owner's notice to everyone. */

import { useEffect, useRef, useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { route } from "../lib/router";
import { readStored, writeStored } from "../lib/storage";
import { useLive } from "../net/useLive";
import { IconButton } from "../ui";
import { adoptRoom, fetchRoom, useRoom } from "./room";
import "./session.css";

const READ = "notice-read";
/** Pages that have the notice in them. */
const SHOWING_IT = ["", "owner"];

const t = defineTexts({
  vi: { notice: "Thông báo", dismiss: "Đã đọc" },
  en: { notice: "Notice", dismiss: "Got it" },
});

const Words = ({ text }: { text: string }) => (
  <p>
    <b>{t().notice}</b> <bdi>{text}</bdi>
  </p>
);

export function NoticeBanner() {
  const { notice } = useRoom();
  return (
    notice && (
      <div class="room-notice paper" role="status">
        <Words text={notice.text} />
      </div>
    )
  );
}

/** Keeps up with what the owner changes, and floats a new notice over any page until it is read. */
export function RoomWatcher() {
  const { notice } = useRoom();
  const [read, setRead] = useState(() => readStored(READ));
  const isFresh = useRef(true);
  useLive(["room"], async () => {
    if (!isFresh.current) adoptRoom(await fetchRoom());
    isFresh.current = false;
  });

  const key = notice ? `${notice.at} ${notice.text}` : read;
  const isInPage = SHOWING_IT.includes(route.value.page);
  function markRead() {
    writeStored(READ, key ?? "");
    setRead(key);
  }
  useEffect(() => {
    if (isInPage && key !== read) markRead();
  }, [isInPage, key]);

  if (!notice || key === read || isInPage) return null;
  return (
    <div class="room-notice floating paper" role="status">
      <Words text={notice.text} />
      <IconButton icon="close" label={t().dismiss} onClick={markRead} />
    </div>
  );
}
