import { guaranteed } from "@playpath/game-core";
import {
  brokenAttributes,
  type Card,
  type Claim,
  isTrio,
  type MatchEvent,
  type MatchInput,
  type MatchView,
  type Trio,
} from "@playpath/game-core/cards";
import { createListeners } from "@/shared/browser/listeners";
import type { FollowedRoom, RoomFollower } from "@/shared/realtime/follow-room";
import type { MatchListener } from "../match/props";

export const ownSeat = ({ view, seat }: FollowedRoom) =>
  view?.seats.find(({ number }) => number === seat);

/**
 * One round of a room as its player sees it: the server's match, under a selection and a menu
 * that are this device's alone. The room must have been dealt.
 */
export function driveMatch(follower: Pick<RoomFollower, "state" | "subscribe" | "send">) {
  const { round, match: first } = guaranteed(follower.state().view ?? undefined, "a room");
  const viewer = ownSeat(follower.state())?.player ?? null;
  const watchers = createListeners();
  const listeners = createListeners<Parameters<MatchListener>>();
  let match = guaranteed(first ?? undefined, "a dealt match");
  let selected: readonly Card[] = [];
  let sent: Trio | null = null;
  let shownClaim = match.lastClaim;
  let inMenu = false;

  function compose(): MatchView {
    const room = follower.state();
    const paused = match.paused || inMenu;
    const free = viewer !== null && match.players[viewer]?.lockedOutUntil === null;
    const seated = room.live && ownSeat(room)?.status === "present";
    const canSelect = free && seated && !sent && !paused && !match.outcome;
    return { ...match, paused, actor: viewer, selected, canSelect, lastClaim: shownClaim };
  }
  let view = compose();

  function publish(events: readonly MatchEvent[] = []): void {
    view = compose();
    watchers.announce();
    if (events.length > 0) listeners.announce(events, view);
  }

  function hear(): void {
    const room = follower.state().view;
    const before = match;
    if (room?.round === round) match = room.match ?? match;
    const claims = claimsBetween(before, match, viewer, sent ?? []);
    shownClaim = claims.find(({ valid }) => valid) ?? claims[0] ?? shownClaim;
    const events = claims.map((claim): MatchEvent => ({ type: "claimed", claim }));
    const size = match.board.length;
    if (size > before.board.length) events.push({ type: "grew", size });

    // What is left of a selection would be finished into a claim that nobody meant.
    if (selected.some((card) => !match.board.includes(card))) {
      selected = [];
      if (!sent && viewer !== null) events.push({ type: "selection_lost", player: viewer });
    }
    publish(events);
  }

  async function claim(player: number, cards: Trio): Promise<void> {
    sent = cards;
    const outcome = await follower.send({ type: "claim", round, cards });
    [sent, selected] = [null, []];
    publish(outcome === "stale" ? [{ type: "stale", player }] : []);
  }

  function send(input: MatchInput): void {
    if (input.type === "pause" || input.type === "resume") inMenu = input.type === "pause";
    else if ((input.type === "select" || input.type === "deselect") && view.canSelect) {
      selected = selected.filter((card) => card !== input.card);
      if (input.type === "select" && match.board.includes(input.card)) {
        selected = [...selected, input.card];
      }
      if (isTrio(selected)) void claim(input.player, selected);
    }
    publish();
  }

  return {
    viewer,
    view: () => view,
    send,
    /** It follows the room for as long as it is watched. */
    watch(watcher: () => void): () => void {
      const unwatch = watchers.subscribe(watcher);
      const stop = follower.subscribe(() => hear());
      hear();
      return () => {
        unwatch();
        stop();
      };
    },
    listen: listeners.subscribe,
  };
}

/**
 * The claims that the viewer should hear of, their own first: every set, and their own mistake.
 * A view holds only its last claim, and one tick or a reconnection can bring several, so they are
 * read from the figures. `sent` are the cards of the viewer's unanswered claim.
 */
function claimsBetween(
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
