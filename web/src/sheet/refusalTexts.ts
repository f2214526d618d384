import { defineTexts } from "../lib/i18n";
import { type RefusalCode, refusalText } from "../net/refusals";
import type { Reason } from "./queue";

/** A code that the room also uses has its words there. */
type Fault = Exclude<Reason, RefusalCode>;

const t = defineTexts<Record<Fault, string>>({
  vi: {
    malformed: "Ván này ghi thiếu hoặc thừa thông tin.",
    player_count: "Mỗi ván có từ 2 đến 5 người.",
    same_player: "Có một người bị ghi hai lần trong ván.",
    unknown_player: "Trong ván có người chưa có tên trong sổ.",
    cards_left: "Người chưa về phải còn từ 1 đến 10 lá.",
    more_than_held: "Số con 2 và tứ quý bị thối nhiều hơn số lá người đó còn trên tay.",
    too_many_twos: "Bộ bài chỉ có bốn con 2, tính cả những con đã đánh hoặc bị chặt.",
    foul_by_winner: "Người về nhất không thể là người đền báo 1.",
    foul_without_win: "Chỉ đền báo 1 khi có người về nhất như thường.",
    blocks_self: "Người báo sâm không thể tự chặn mình.",
    no_instant_win: "Luật đã chọn không tính ăn trắng.",
    chop_without_play: "Ván sâm và ván ăn trắng không tính chặt.",
    chops_self: "Không ai tự chặt mình được.",
    chop_with_frozen: "Người bị cóng chưa đánh lá nào nên không thể chặt hay bị chặt.",
    chop_needs_cards: "Có người chưa đánh đủ số lá để chặt hoặc bị chặt như vậy.",
    not_a_chain: "Chặt chồng phải là chặt lại đúng người vừa chặt.",
    needs_cards_left:
      "Luật này tính về bằng 2 theo số lá đã đánh. Hãy sửa ván đó: chạm vào tên từng người rồi ghi số lá còn lại.",
    too_many_present: "Sổ có tối đa 8 người cùng lúc. Cần một người ra về trước đã.",
    too_many_names: "Sổ có tối đa 16 tên, kể cả người đã ra về.",
    too_many_games: "Sổ đã đủ 500 ván. Bạn mở sổ mới nhé.",
    too_many_changes: "Sổ đã được ghi và sửa 5.000 lần. Bạn mở sổ mới nhé.",
    changed_elsewhere:
      "Một máy khác đã sửa mục này trước. Nếu vẫn ghi, bản của bạn sẽ thay bản đó.",
    entered_elsewhere:
      "Một máy khác vừa ghi một ván, có thể chính là ván này. Nếu sổ có rồi thì bạn bỏ đi nhé.",
    revoked: "Mục này sẽ được gửi khi bạn mở đường dẫn giữ sổ mới.",
  },
  en: {
    malformed: "This game has details missing, or some too many.",
    player_count: "A game has 2 to 5 players.",
    same_player: "A player is in the game twice.",
    unknown_player: "A player in this game is not on the sheet.",
    cards_left: "Whoever did not go out holds 1 to 10 cards.",
    more_than_held: "A player's 2s and quads come to more cards than they have left.",
    too_many_twos: "The deck has only four 2s, counting those that were played or chopped.",
    foul_by_winner: "The winner cannot have made the báo 1 foul.",
    foul_without_win: "A báo 1 foul needs an ordinary win.",
    blocks_self: "Nobody can block their own sâm.",
    no_instant_win: "The chosen rules have no ăn trắng.",
    chop_without_play: "Chặt does not count in a sâm or an ăn trắng.",
    chops_self: "Nobody can chop themselves.",
    chop_with_frozen: "Whoever played no card (cóng) cannot have chopped or been chopped.",
    chop_needs_cards: "A player played too few cards to chop, or be chopped, like that.",
    not_a_chain: "A chop on a chop must beat the player who made the last one.",
    needs_cards_left:
      "These rules price going out on 2s by the cards played. Correct that game: tap each player, then their cards left.",
    too_many_present: "A sheet has 8 players at a time. Somebody must leave first.",
    too_many_names: "A sheet has 16 names at most, counting those who have left.",
    too_many_games: "This sheet has its 500 games. Start a new one.",
    too_many_changes: "This sheet has had its 5,000 changes. Start a new one.",
    changed_elsewhere: "Another phone changed this first. Saving yours replaces that change.",
    entered_elsewhere:
      "Another phone has entered a game that may be this one. Drop this if the sheet already has it.",
    revoked: "It is sent once you open the new keeper's link.",
  },
});

export const reasonText = (reason: Reason): string =>
  reason in t() ? t()[reason as Fault] : refusalText(reason as RefusalCode);
