import { riseLimit } from "../../engine/play/goal-play";
import type { ResponseMode } from "../../engine/play/responses";
import { guaranteed } from "../../engine/result";
import type { StopReason } from "../../engine/vocabulary";
import { type Briefs, briefOf, gameOf } from "./briefs";
import type { ConceptContent } from "./content";
import { type Dealer, type Layout, newDealer } from "./deal";
import type { ConceptSettings } from "./schemas";
import type { ConceptProgress } from "./summary";
import { type Adaptation, atLevel, clampLevel, type Prompting } from "./teaching";
import { teaches } from "./templates";
import type { InstructionForm, NO_RESPONSE, OTHER_REQUEST, REFUSED, ScreenAid } from "./vocabulary";

/** A card's index, or one of the responses that choose none. */
export type Response = number | typeof REFUSED | typeof OTHER_REQUEST | typeof NO_RESPONSE;

export interface Trial extends Prompting {
  readonly layout: Layout;
  /** Adopted with the first response, so that a trial taken away unanswered upsets no balance. */
  readonly dealerAfter: Dealer;
  readonly number: number;
  readonly attempt: number;
  readonly replays: number;
  /** Once given, an aid stays with the trial and its retries. */
  readonly aids: readonly ScreenAid[];
  /** True once the supporter has taken back an entry for this attempt. */
  readonly reopened: boolean;
  /** True once a supervising clinician has prompted or answered it. */
  readonly steered: boolean;
}

/** How things stood before the supporter's last entry. */
export interface Undoable
  extends Pick<ConceptState, "random" | "dealer" | "adaptation" | "overridden" | "trialsDone"> {
  readonly presentation: number;
  readonly trial: Trial;
}

/** `since` is on the play clock, which stands still during a pause. */
export type Phase =
  | { readonly name: "ready" }
  | { readonly name: "awaiting"; readonly since: number; readonly trial: Trial }
  | {
      readonly name: "feedback";
      readonly since: number;
      readonly trial: Trial;
      readonly response: Response;
      readonly retry: Trial | null;
    }
  | { readonly name: "between"; readonly since: number; readonly retry: Trial | null }
  | { readonly name: "ended"; readonly reason: StopReason };

export interface ConceptState {
  readonly playSessionId: string;
  readonly seed: number;
  readonly language: string;
  readonly settings: ConceptSettings;
  /** `settings` holds another while a supervising clinician has changed it. */
  readonly assignedFieldSize: number | null;
  readonly briefs: Briefs;
  readonly random: number;
  readonly dealer: Dealer;
  readonly adaptation: Adaptation;
  /** True while the level is one that a clinician chose during this play session. */
  readonly overridden: boolean;
  readonly phase: Phase;
  /** Counts every showing of cards, retries included. */
  readonly presentation: number;
  readonly trialsDone: number;
  /** The mode last used, under which a timeout or a stop is recorded. */
  readonly mode: ResponseMode;
  readonly voiceAvailable: boolean;
  readonly undoable: Undoable | null;
  readonly pausedAt: number | null;
  readonly pausedMs: number;
}

export const instructionFormOf = ({ settings, voiceAvailable }: ConceptState): InstructionForm =>
  settings.instructionForm === "spoken" && !voiceAvailable ? "written" : settings.instructionForm;

export function firstTarget({ briefs, settings }: Pick<ConceptState, "briefs" | "settings">) {
  const brief = briefOf(briefs, guaranteed(settings.targets[0], "a target"));
  return { conceptKey: brief.concept_key, game: gameOf(brief, settings.template) };
}

export function start(options: {
  playSessionId: string;
  seed: number;
  settings: ConceptSettings;
  content: ConceptContent;
  progress: ConceptProgress;
}): ConceptState {
  const { playSessionId, seed, settings, content, progress } = options;
  const { game } = firstTarget({ briefs: content.briefs, settings });
  const wanted = settings.goal?.assessment ? settings.goal.level : progress.level;
  const first = Math.min(game.difficulty, riseLimit(settings));
  const level = teaches(settings) ? (wanted ?? first) : game.difficulty;
  return {
    playSessionId,
    seed,
    language: content.language,
    settings,
    assignedFieldSize: settings.fieldSize,
    briefs: content.briefs,
    random: seed,
    dealer: newDealer(progress.probed),
    adaptation: atLevel(clampLevel(settings, level)),
    overridden: false,
    phase: { name: "ready" },
    presentation: 0,
    trialsDone: 0,
    mode: "touch",
    voiceAvailable: true,
    undoable: null,
    pausedAt: null,
    pausedMs: 0,
  };
}
