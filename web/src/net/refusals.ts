import { defineTexts } from "../lib/i18n";
import type { Problem } from "../wire";
import { secondsToWait } from "./waiting";

/** The server's reasons, and the client's own for a server that does not answer. */
export type RefusalCode = Problem["code"] | "unreachable";

const t = defineTexts<Record<RefusalCode, string>>({
  vi: {
    bad_request: "Máy chủ không hiểu yêu cầu này. Bạn thử tải lại trang nhé.",
    bad_name: "Tên dài tối đa 20 ký tự, và cần có ít nhất một chữ cái, chữ số hoặc emoji.",
    bad_settings: "Không mở được bàn với các thiết lập này.",
    bad_buy_in: "Số xu mang vào nằm ngoài mức của bàn.",
    bad_username: "Tên đăng nhập gồm 2 đến 20 chữ cái, chữ số, dấu cách, dấu chấm hoặc gạch.",
    bad_password: "Mật khẩu cần có từ 8 đến 200 ký tự.",
    username_taken: "Đã có người dùng tên đăng nhập này, hoặc một tên trông giống hệt.",
    same_name: "Hai người không được trùng tên.",
    wrong_password: "Mật khẩu không đúng.",
    has_account: "Bạn đã có tài khoản rồi.",
    invitation_needed: "Chiếu này chỉ dành cho người được mời. Bạn cần một lời mời còn hiệu lực.",
    banned: "Bạn đã bị người quản lý chặn khỏi chiếu này.",
    not_host: "Chỉ chủ bàn mới làm được việc này.",
    removed: "Chủ bàn đã mời bạn rời bàn này.",
    forbidden: "Bạn không có quyền làm việc này.",
    not_found: "Không tìm thấy trang này.",
    not_signed_in: "Bạn cần chọn tên trước đã.",
    too_large: "Nội dung gửi đi quá dài.",
    too_fast: "Vừa rồi dồn dập quá. Bạn thử lại nhé.",
    too_many_tables: "Đang có quá nhiều bàn. Hãy rời bớt một bàn hoặc thử lại sau.",
    too_many_bots: "Mỗi người có tối đa 5 máy riêng.",
    too_many_watchers: "Bàn này đã có quá nhiều người xem.",
    too_many_rule_sets: "Mỗi người lưu được tối đa 20 bộ luật. Bạn xoá bớt một bộ nhé.",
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
    not_alone: "Chỉ có gợi ý khi bạn chơi một mình với máy.",
    coach_not_ready: "Huấn luyện viên đang khởi động. Bạn chờ một chút nhé.",
    unavailable: "Máy chủ đang tạm gián đoạn. Bạn thử lại sau ít phút nhé.",
    unreachable: "Không kết nối được với máy chủ. Bạn kiểm tra mạng rồi thử lại nhé.",
  },
  en: {
    bad_request: "The server did not understand that. Try reloading the page.",
    bad_name: "A name has up to 20 characters, with at least one letter, digit or emoji.",
    bad_settings: "A table cannot be opened with those settings.",
    bad_buy_in: "That buy-in is outside this table's range.",
    bad_username: "A username has 2 to 20 letters, digits, spaces, dots or dashes.",
    bad_password: "A password needs 8 to 200 characters.",
    username_taken: "Somebody has that username, or one that looks like it.",
    same_name: "Two players cannot have the same name.",
    wrong_password: "The password is wrong.",
    has_account: "You already have an account.",
    invitation_needed: "This room is by invitation only, and you need one that is still valid.",
    banned: "The operator has banned you from this room.",
    not_host: "Only the host can do that.",
    removed: "The host has removed you from this table.",
    forbidden: "You are not allowed to do that.",
    not_found: "There is no such page.",
    not_signed_in: "Pick a name first.",
    too_large: "That was too long to send.",
    too_fast: "That was too much at once. Please try again.",
    too_many_tables: "There are too many tables. Leave one, or try again later.",
    too_many_bots: "One player can have 5 bots at most.",
    too_many_watchers: "Too many people are watching this table.",
    too_many_rule_sets: "One player can keep 20 sets of rules. Delete one first.",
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
    not_alone: "Hints are only for playing alone with bots.",
    coach_not_ready: "The coach is warming up. Give it a moment.",
    unavailable: "The server is having trouble. Try again in a few minutes.",
    unreachable: "The server cannot be reached. Check your connection and try again.",
  },
});

const waitText = defineTexts({
  vi: (seconds: number) => `Vừa rồi dồn dập quá. Hãy thử lại sau ${seconds} giây.`,
  en: (seconds) => `That was too much at once. Try again in ${seconds} s.`,
});

export function refusalText(code: RefusalCode): string {
  if (code === "too_fast" && secondsToWait.value) return waitText()(secondsToWait.value);
  return t()[code];
}
