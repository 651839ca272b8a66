import type { MatchResult } from "@playpath/game-core/club";

/** A finished Club match, as a device would upload it. */
export const clubResult = (id: string, changes: Partial<MatchResult> = {}): MatchResult => ({
  id,
  mode: { kind: "pass_and_play", players: 2, claiming: "turns" },
  finishedAt: "2026-03-01T12:00:00.000Z",
  timeZone: "Europe/London",
  reason: "no_sets_left",
  durationMs: 300_000,
  scores: [14, 10],
  figures: null,
  verdict: null,
  stars: 0,
  ...changes,
});
