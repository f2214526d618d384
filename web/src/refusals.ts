import { defineTexts } from "./i18n";
import type { Problem } from "./wire";

/** The server's reasons, and the client's own for a server that does not answer. */
export type RefusalCode = Problem["code"] | "unreachable";

const t = defineTexts<Record<RefusalCode, string>>({
  vi: {
    bad_request: "Máy chủ không hiểu yêu cầu này. Bạn thử tải lại trang nhé.",
    bad_name: "Tên này để trống, quá dài hoặc có ký tự không dùng được.",
    bad_settings: "Không mở được bàn với các thiết lập này.",
    bad_buy_in: "Số xu mang vào nằm ngoài mức của bàn.",
    forbidden: "Bạn không có quyền làm việc này.",
    not_found: "Không tìm thấy trang này.",
    not_signed_in: "Bạn cần chọn tên trước đã.",
    too_large: "Nội dung gửi đi quá dài.",
    too_fast: "Nhanh quá! Bạn chờ một chút rồi thử lại nhé.",
    too_many_tables: "Đang có quá nhiều bàn. Hãy rời bớt một bàn hoặc thử lại sau.",
    too_many_watchers: "Bàn này đã có quá nhiều người xem.",
    no_such_table: "Bàn này đã đóng, hoặc đường dẫn không đúng.",
    table_full: "Bàn đã kín chỗ.",
    seat_taken: "Chỗ này vừa có người ngồi.",
    not_seated: "Bạn chưa ngồi vào bàn.",
    no_such_bot: "Chỗ này không có máy.",
    in_game: "Hãy chờ hết ván này đã.",
    not_enough_chips: "Ví của bạn không đủ xu.",
    not_broke: "Bạn vẫn còn xu nên chưa nhận thêm được.",
    too_late: "Chậm mất rồi, lượt đó đã qua.",
    illegal_move: "Nước đi này không hợp lệ.",
    unavailable: "Máy chủ đang tạm gián đoạn. Bạn thử lại sau ít phút nhé.",
    unreachable: "Không kết nối được với máy chủ. Bạn kiểm tra mạng rồi thử lại nhé.",
  },
  en: {
    bad_request: "The server did not understand that. Try reloading the page.",
    bad_name: "That name is empty, too long, or has characters that cannot be used.",
    bad_settings: "A table cannot be opened with those settings.",
    bad_buy_in: "That buy-in is outside this table's range.",
    forbidden: "You are not allowed to do that.",
    not_found: "There is no such page.",
    not_signed_in: "Pick a name first.",
    too_large: "That was too long to send.",
    too_fast: "Too fast! Wait a moment and try again.",
    too_many_tables: "There are too many tables. Leave one, or try again later.",
    too_many_watchers: "Too many people are watching this table.",
    no_such_table: "This table has closed, or the link is wrong.",
    table_full: "The table is full.",
    seat_taken: "Someone has just taken that seat.",
    not_seated: "You are not seated at this table.",
    no_such_bot: "There is no bot in that seat.",
    in_game: "Wait until this game is over.",
    not_enough_chips: "Your wallet does not have enough chips.",
    not_broke: "You still have chips, so you cannot top up yet.",
    too_late: "Too late: that turn has passed.",
    illegal_move: "That move is not allowed.",
    unavailable: "The server is having trouble. Try again in a few minutes.",
    unreachable: "The server cannot be reached. Check your connection and try again.",
  },
});

export function refusalText(code: RefusalCode): string {
  return t()[code];
}
