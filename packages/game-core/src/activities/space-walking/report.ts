import { advance, canBeBest, type Verdict, verdictOn, type WalkProgress } from "./progress";
import type { WalkSettings } from "./settings-schema";
import type { WalkSummary } from "./summary";

/** Largest first: a round earns only the largest that it reaches. */
const STEP_BADGES = [
  { badge: "hundred_steps", steps: 100 },
  { badge: "fifty_steps", steps: 50 },
  { badge: "twenty_five_steps", steps: 25 },
  { badge: "ten_steps", steps: 10 },
  { badge: "first_step", steps: 1 },
] as const;

export type Badge =
  | (typeof STEP_BADGES)[number]["badge"]
  | "every_direction"
  | "head_turner"
  | "whole_round"
  | "target_met"
  | "personal_best"
  | "level_up";

/** What the player is shown after a round. */
export interface Report {
  readonly points: number;
  readonly badges: readonly Badge[];
  readonly verdict: Verdict;
  readonly promotedTo: number | null;
}

interface Circumstances {
  readonly settings: WalkSettings;
  /** As the play session began. */
  readonly progress: WalkProgress;
  readonly justTrying: boolean;
}

export function reportOn(
  summary: WalkSummary,
  { settings, progress, justTrying }: Circumstances,
): Report {
  const { plan, trials: points, steps, headTurns, finished } = summary;
  const verdict = verdictOn(summary);
  if (plan?.assessment) return { points, badges: [], verdict, promotedTo: null };
  const before = summary.liveLevels?.at(-1)?.to ?? progress.level ?? plan?.level;
  const { level: after } = advance(progress, summary);
  const promotedTo = !justTrying && verdict === "met" && after !== before ? after : null;
  const best = plan ? progress.best[plan.level] : undefined;

  const earned: (Badge | false | undefined)[] = [
    promotedTo !== null && "level_up",
    (verdict === "met" || verdict === "at_ceiling") && "target_met",
    !justTrying && canBeBest(summary) && best !== undefined && points > best && "personal_best",
    STEP_BADGES.find((one) => points >= one.steps)?.badge,
    finished && points > 0 && "whole_round",
    settings.stepDirections.every((direction) => steps[direction].count > 0) && "every_direction",
    headTurns > 0 && "head_turner",
  ];
  return { points, badges: earned.flatMap((badge) => badge || []), verdict, promotedTo };
}
