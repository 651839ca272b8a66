/** A new player's rating moves faster, to find its level. */
const PROVISIONAL_MATCHES = 10;
const K = { provisional: 40, settled: 24 } as const;

interface Rated {
  readonly rating: number;
  readonly rankedMatches: number;
}

/** `score` is 1 for a win, a half for a tie and 0 for a loss. */
export function ratingAfter(player: Rated, opponent: Rated, score: number): number {
  const expected = 1 / (1 + 10 ** ((opponent.rating - player.rating) / 400));
  const k = player.rankedMatches < PROVISIONAL_MATCHES ? K.provisional : K.settled;
  return player.rating + Math.round(k * (score - expected));
}
