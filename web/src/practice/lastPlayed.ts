/** Which day's challenge the player has just come from. After midnight that is yesterday's. */

const RECENT_MS = 10 * 60_000;

let last = { challenge: "", at: 0 };

export function notePlayed(game: string, day: string): void {
  last = { challenge: `${game} ${day}`, at: Date.now() };
}

export const hasJustPlayed = (game: string, day: string) =>
  last.challenge === `${game} ${day}` && Date.now() - last.at < RECENT_MS;
