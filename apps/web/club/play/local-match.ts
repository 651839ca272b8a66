import {
  type MatchInput,
  type MatchView,
  nextMatchDeadline,
  savedMatch,
  stepMatch,
  viewMatch,
} from "@playpath/game-core/cards";
import { type ClubMode, type MatchResult, resultOf, timedClaimsIn } from "@playpath/game-core/club";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useClub } from "@/club/store/club";
import { loadMatch, type Save, storeMatch } from "@/club/store/saved-match";
import type { MatchListener } from "@/kits/cards/match/props";
import { randomId } from "@/shared/api/random";
import { useListener } from "@/shared/browser/effects";
import { createListeners } from "@/shared/browser/listeners";

/** What cannot be taken back. The match that `replace` gives up was begun in another tab. */
export type GivingUp = "restart" | "end" | "replace";

/** The most thinking time that a crash can lose. A reload loses none. */
const SAVE_EVERY_MS = 1_000;

export const viewerOf = (mode: ClubMode) => (mode.kind === "pass_and_play" ? null : 0);

interface Snapshot {
  readonly view: MatchView;
  readonly result: MatchResult | null;
  /** Another tab has taken this match over, or begun another. */
  readonly displaced: boolean;
}

/** Runs a saved match in this tab, between `open` and `close`. */
export function createLocalMatch(save: Save, record: (result: MatchResult) => void) {
  const holder = randomId();
  const viewer = viewerOf(save.mode);
  const listeners = createListeners<Parameters<MatchListener>>();
  let { state, result, claims = [] } = save;
  let snapshot: Snapshot = { view: viewMatch(state, viewer), result, displaced: false };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function publish(changes: Partial<Snapshot>, events: Parameters<MatchListener>[0] = []): void {
    snapshot = { ...snapshot, ...changes };
    listeners.announce(events, snapshot.view);
  }

  /** Asked before every step, since a tab that was asleep has missed its `storage` events. */
  function checkHold(): boolean {
    const stored = loadMatch();
    const held = stored === null || typeof stored === "string" || stored.holder === holder;
    if (!held && !snapshot.displaced && !result) publish({ displaced: true });
    return held && !snapshot.displaced;
  }

  function send(input: MatchInput): void {
    clearTimeout(timer);
    if (result || !checkHold()) return;
    const at = performance.now();
    const step = stepMatch(state, { ...input, at });
    const view = step.state === state ? null : viewMatch(step.state, viewer);
    state = step.state;
    if (save.mode.kind === "daily") claims = [...claims, ...timedClaimsIn(step.events)];
    if (view?.outcome) {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      result = resultOf({ ...save, finishedAt: new Date().toISOString(), timeZone }, view.outcome);
      record(result);
    }
    storeMatch({ ...save, state: savedMatch(state, at), claims, holder, result });

    if (state.clock.runningSince !== null) {
      const untilDue = Math.ceil((nextMatchDeadline(state) ?? Infinity) - at);
      timer = setTimeout(() => send({ type: "tick" }), Math.min(untilDue, SAVE_EVERY_MS));
    }
    if (view) publish({ view, result }, step.events);
  }

  return {
    send,
    checkHold,
    read: () => snapshot,
    listen: listeners.subscribe,
    /** A match that has been played before waits, paused. */
    open({ hidden }: { hidden: boolean }): void {
      if (result) return;
      storeMatch({ ...save, state, claims, holder });
      if (save.state.clock.bankedMs === 0 && !hidden) send({ type: "resume" });
    },
    close: () => send({ type: "pause" }),
  };
}

export function useLocalMatch(save: Save) {
  const { addResult } = useClub();
  const [match] = useState(() => createLocalMatch(save, addResult));
  useListener("window", "pagehide", match.close);
  useListener("window", "storage", match.checkHold);
  useEffect(() => {
    match.open(document);
    return match.close;
  }, [match]);
  const snapshot = useSyncExternalStore(match.listen, match.read);
  return { ...snapshot, listen: match.listen, send: match.send };
}
