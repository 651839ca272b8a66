import {
  brokenAttributes,
  type Card,
  type Claim,
  isTrio,
  type MatchView,
} from "@playpath/game-core/cards";

/**
 * The claims that the viewer should hear of, their own first: every set, and their own mistake.
 * A view holds only its last claim, and one tick or a reconnection can bring several, so they are
 * read from the figures. `sent` are the cards of the viewer's unanswered claim.
 */
export function claimsBetween(
  before: MatchView,
  after: MatchView,
  viewer: number | null,
  sent: readonly Card[],
): Claim[] {
  const last = after.lastClaim;
  if (!last || last.number === before.lastClaim?.number) return [];
  const gone = before.board.flatMap((card) =>
    card === null || after.board.includes(card) ? [] : card,
  );

  const claims = after.players.flatMap(({ figures }, player): Claim[] => {
    const earlier = before.players[player]?.figures ?? figures;
    const valid = figures.sets > earlier.sets;
    if (!valid && (player !== viewer || figures.wrongClaims === earlier.wrongClaims)) return [];
    const cards = valid ? gone : player === last.player ? last.cards : sent;
    const slots = cards.map((card) => before.board.indexOf(card));
    const broken = !valid && isTrio(cards) ? brokenAttributes(cards) : [];
    return [{ ...last, player, valid, cards, slots, broken }];
  });
  return claims.sort((a, b) => Number(b.player === viewer) - Number(a.player === viewer));
}
