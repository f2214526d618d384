import { defineTexts } from "../lib/i18n";
import { counted } from "./texts";

export const t = defineTexts({
  vi: {
    open: (players: number) => `Đang nhận đăng ký · ${players} người`,
    seatsTaken: (players: number, seats: number) => `Đang chờ đủ người: ${players}/${seats}`,
    round: (round: number, rounds: number) => `Vòng ${round}/${rounds}`,
    game: (game: number, games: number) => `Ván ${game}/${games}`,
    paused: "Tạm dừng",
    breakAfter: (round: number, rounds: number) => `Giải lao sau vòng ${round}/${rounds}`,
    pausedAfter: (round: number, rounds: number) => `Tạm dừng sau vòng ${round}/${rounds}`,
    over: (isMatch: boolean): string => (isMatch ? "Kết quả trận đấu" : "Kết quả chung cuộc"),
    cancelled: (isMatch: boolean): string => (isMatch ? "Trận đã bị huỷ" : "Giải đã bị huỷ"),
    startsAt: (time: string, day: string) => `Giải tự bắt đầu lúc ${time} ngày ${day}.`,
    seatsLeft: (seats: number) => `Thêm ${seats} người nữa là trận bắt đầu.`,
    missedStart: "Đến giờ hẹn vẫn chưa đủ người, nên ban tổ chức sẽ bấm bắt đầu sau.",
    organiserStarts: "Khi mọi người vào đủ, ban tổ chức sẽ bấm bắt đầu.",
    inviteFirst: "Bạn gửi lời mời bên dưới nhé. Cần ít nhất 2 người mới bắt đầu được.",
    startWhenAllIn: "Khi mọi người đã vào đủ, bạn bấm bắt đầu nhé.",
    organiserResumes: "Chưa chia ván mới cho đến khi ban tổ chức cho chơi tiếp.",
    nextRoundSoon: (round: number, awaited: number) =>
      `Vòng ${round} bắt đầu khi hết giờ nghỉ, hoặc ngay khi ${awaited} người nữa sẵn sàng.`,
    ending: "Ban tổ chức cho kết thúc sớm. Xong các ván đang chơi là có kết quả.",
    yourTableWaits: "Bàn của bạn đang chờ. Bạn vắng mặt thì vẫn bị chia bài và mất lượt.",
    matchGoesOn: "Trận đang diễn ra.",
    waitingFor: (tables: number, games: number) =>
      tables
        ? `Còn ${tables} bàn đang chơi, nhiều nhất ${games} ván nữa.`
        : "Các bàn đã chơi xong.",
    thenRound: (round: number) => `Sau đó đến vòng ${round}.`,
    thenResult: "Sau đó có kết quả chung cuộc.",
    noResult: "Không có kết quả, và không ai được xếp hạng.",
    nothingPlayed: "Chưa chơi xong ván nào, nên không ai được xếp hạng.",
    removed: "Ban tổ chức đã loại bạn. Bạn vẫn xem được.",
    withdrawn: "Bạn đã rút lui, nên xếp sau những người chơi đến cùng.",
    mayEnterLate: "Bạn vẫn kịp tham gia, và sẽ chơi từ vòng 2 với số điểm thấp nhất hiện có.",
    closed: "Không nhận thêm người nữa, nhưng bạn vẫn xem được.",
    entered: "Bạn đã đăng ký. Cứ mở trang này, đến lúc chơi bạn sẽ được đưa vào bàn.",
    enteredLate: "Bạn vào muộn nên chơi từ vòng 2. Cứ mở trang này, bạn sẽ được đưa vào bàn.",
    stayHere: "Cứ mở trang này, bạn sẽ được đưa vào bàn tiếp theo.",
  },
  en: {
    open: (players) => `Taking entries · ${players} so far`,
    seatsTaken: (players, seats) => `Waiting for players: ${players}/${seats}`,
    round: (round, rounds) => `Round ${round}/${rounds}`,
    game: (game, games) => `Game ${game}/${games}`,
    paused: "Paused",
    breakAfter: (round, rounds) => `Break after round ${round}/${rounds}`,
    pausedAfter: (round, rounds) => `Paused after round ${round}/${rounds}`,
    over: (isMatch) => (isMatch ? "Result of the match" : "Final result"),
    cancelled: (isMatch) => (isMatch ? "The match was cancelled" : "The event was cancelled"),
    startsAt: (time, day) => `It starts by itself at ${time} on ${day}.`,
    seatsLeft: (seats) => `The match starts with ${counted(seats, "more player")}.`,
    missedStart: "Too few had entered by the set time, so the organiser will start it.",
    organiserStarts: "The organiser starts it when everybody is in.",
    inviteFirst: "Send the invitation below. It takes at least 2 players to start.",
    startWhenAllIn: "Start it when everybody is in.",
    organiserResumes: "No new game is dealt until the organiser resumes play.",
    nextRoundSoon: (round, awaited) =>
      `Round ${round} starts after the break, or as soon as ${awaited} more ${awaited === 1 ? "is" : "are"} ready.`,
    ending: "The organiser is ending it early. The result follows the games being played.",
    yourTableWaits: "Your table is waiting. While you are away, you are dealt in and lose turns.",
    matchGoesOn: "The match is being played.",
    waitingFor: (tables, games) =>
      tables
        ? `Waiting for ${counted(tables, "table")}, with up to ${counted(games, "game")} to go.`
        : "Every table has finished.",
    thenRound: (round) => `Then comes round ${round}.`,
    thenResult: "Then comes the final result.",
    noResult: "There is no result, and nobody gets a place.",
    nothingPlayed: "No game was finished, so nobody gets a place.",
    removed: "The organiser has removed you. You can still watch.",
    withdrawn: "You have withdrawn, and rank below all who play to the end.",
    mayEnterLate: "You can still enter, and play from round 2 with the lowest score so far.",
    closed: "No more players can enter, but you can watch.",
    entered: "You are in. Keep this page open, and it will take you to your table.",
    enteredLate:
      "You entered late, so you play from round 2. This page will take you to your table.",
    stayHere: "Keep this page open, and it will take you to your next table.",
  },
});
