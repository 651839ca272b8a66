import type { ActivityTypes } from "../activity";
import type { OpenRelease } from "../content/release";
import type { Concern } from "../vocabulary";
import type { Parts, Quantity, SummaryRow, TrialRow, Unit } from "./export-fields";
import { changesBetween, type Observation, type Pooled, type Ratio } from "./observation";

export interface Criterion {
  readonly target: number;
  /** First attempts, opportunities or whole rounds in a day. */
  readonly trials: number;
  /** Days of play in a row. Days without play are not counted. */
  readonly days: number;
  /** The lowest level that counts. Assessments are played on it, and teaching rises no further. */
  readonly level: number;
  readonly baselineSessions: number;
  /** This and `exemplars` bear only on measures that are taken with picture cards. */
  readonly fieldSize: number;
  /** Different pictures of each target, over the days in a row. */
  readonly exemplars: number;
  /** For shares: after days of trying, a run that only just meets the target needs a day more. */
  readonly luckCheck?: boolean | undefined;
}

export const CRITERION_LIMITS = {
  trials: { min: 1, max: 200 },
  days: { min: 1, max: 20 },
  baselineSessions: { min: 3, max: 20 },
  fieldSize: { min: 2, max: 4 },
  exemplars: { min: 1, max: 5 },
} as const;

export const USUAL_CRITERION = {
  target: 0.8,
  trials: 10,
  days: 3,
  baselineSessions: 3,
  fieldSize: 3,
  exemplars: 2,
};

/** What, in an assignment as it stands, keeps a goal from being met. */
export type Obstacle =
  | "other_measure"
  | "level_out_of_reach"
  | "one_target"
  | "too_few_cards"
  | "too_few_pictures"
  | "too_few_trials";

/** How an observation counts toward a goal, where that differs from what it says itself. */
export interface Reading
  extends Partial<Pick<Observation, "score" | "base" | "chance" | "way" | "unfit">> {
  /** The part that may lower a figure to which it cannot add. Usually, its misses. */
  readonly against?: Ratio;
}

/** What a goal needs to know of its measure. None counts a prompted or hinted answer. */
export interface GoalRules<Settings = unknown, Seen extends Observation = Observation> {
  /** As an export names it. */
  readonly name: string;
  /** Whether a game with these settings gives the measure. Usually every one does. */
  isGiven?(settings: Settings): boolean;
  /** How many trials one play session holds. */
  trialsIn(settings: Settings): number;
  /**
   * One that the game can meet as it is set, where it differs from `USUAL_CRITERION`. `reached` is
   * the level that the learner is on, if play or a clinician has set one.
   */
  criterion(settings: Settings, reached: number | null): Partial<Criterion> & { level: number };
  obstacles?(settings: Settings, criterion: Criterion): Obstacle[];
  /**
   * Is given each observation of the goal's assignment, and gives null for one that has no bearing.
   * Without it, the measure's own observations are taken as they are.
   */
  read?(observation: Seen, criterion: Criterion): Reading | null;
  /** Each trial is a whole round, which must itself reach the target. */
  readonly inRounds?: true;
  /**
   * For a measure that is taken with picture cards: whether an unfamiliar picture that was shown
   * under this condition tests it. Any other measure generalises to play without the clinician.
   */
  isProbedBy?(condition: object): boolean;
}

export interface FhirObservation {
  readonly value: Quantity | boolean;
  readonly parts: Parts;
  readonly note?: string | undefined;
  /** Tells a play session's points apart, and stays the same when more of its events arrive. */
  readonly key: string;
}

/** How the points of a measure are added up and exported. */
export interface Reporting<Seen extends Observation = Observation, Totals = unknown> {
  /**
   * Reports, notes and the evidence page know two forms: first attempts that are right or wrong,
   * and rounds. The activity's `wording` puts any other into words.
   */
  readonly form: "accuracy" | "rounds" | "other";
  /** Adds up what is in their `detail`, for one point or for many under one condition. */
  total(observations: readonly Seen[]): Totals;
  /** Names its rows in a CSV file. */
  readonly kind: string;
  row(point: Pooled<Seen["condition"], Totals>): SummaryRow;
  readonly fhirCode: { readonly code: string; readonly display: string };
  /** Null for a point that is no evidence. */
  fhir(point: Pooled<Seen["condition"], Totals>, assessment: boolean): FhirObservation | null;
}

export type Measure<Settings = unknown> = {
  readonly unit: Unit;
  /** Absent from a measure that only a goal reads, off the observations of another. */
  readonly reporting?: Reporting;
} & (
  | { readonly better: "higher"; readonly goal?: GoalRules<Settings> }
  // A goal's target is a score to reach.
  | { readonly better: "lower"; readonly goal?: undefined }
);

export type RecordTypes = Pick<ActivityTypes, "settings" | "progress" | "summary"> & {
  event: { readonly kind: string };
};

/** What is stored of a play session, but for its events. */
export interface Played<T extends RecordTypes = RecordTypes> {
  readonly settings: T["settings"];
  readonly startProgress: T["progress"];
  readonly summary: T["summary"];
}

export interface Trial<Event = unknown> {
  /** One of those that `trials` was given. */
  readonly event: Event;
  /** Whether the figures are taken from it, if its play session counts. */
  readonly counts: boolean;
  readonly cells: TrialRow;
}

/** All that goals, Today, evidence, notes, reports and exports know of an activity. */
export interface Outcomes<T extends RecordTypes = RecordTypes> {
  /** Their keys are stored, and no two activities share one. The usual goal comes first. */
  readonly measures: Readonly<Record<string, Measure<T["settings"]>>>;
  /** From the summary alone, so that no dashboard reads trials. */
  observe(play: Played<T>): Observation[];
  /** Every response that was recorded, for the trials CSV. */
  trials(
    events: readonly T["event"][],
    play: Played<T>,
    observations: readonly Observation[],
  ): Trial<T["event"]>[];
  /** CSV columns of its own, which follow those that all activities share. */
  readonly columns?: {
    readonly trials?: readonly string[];
    readonly summaries?: readonly string[];
  };
  /** Its lines in the JSON Lines export, if it has a published event format. */
  jsonLines?(events: readonly T["event"][]): string[];
  /**
   * Those of its games that show `novel` things. Each is played once, so it asks for no dose, and
   * what it shows bears on every goal of the activity.
   */
  readonly probes?: readonly string[];
  /** Play whose summary lists any of these values under this field meets no dose. */
  readonly notPractice?: { readonly field: string; readonly values: readonly string[] };
  /** The figures for its own panels on the evidence page. */
  evidence?(scope: EvidenceScope<T>): unknown;
  readonly results?: ResultRules<T>;
}

/** A play session as it is read from a learner's history. */
export interface ObservedPlay<T extends RecordTypes = RecordTypes> extends Played<T> {
  readonly mark: PlayMark;
  readonly assignmentId: string | null;
  /** The learner's own day on which it began. */
  readonly day: string;
  readonly company: string;
  readonly language: string;
  readonly counted: boolean;
  readonly concern: Concern | null;
  readonly missingEvents: number;
  readonly observations: readonly Observation[];
}

/** What a chart needs to place, mark and link to a play session. */
export interface PlayMark {
  readonly playSessionId: string;
  readonly startedAt: string;
  readonly dateUncertain: boolean;
  readonly pilot: boolean;
}

export interface EvidenceScope<T extends RecordTypes = RecordTypes> {
  /** The settings of the chosen assignments that are still in the program. */
  readonly assigned: readonly T["settings"][];
  /** The activity's play that counts, in the chosen days and in start order. */
  readonly play: readonly ObservedPlay<T>[];
  /** Of that, the chosen assignments'. */
  readonly chosen: readonly ObservedPlay<T>[];
  isRightToLeft(language: string): boolean;
}

/** A change of level that play made. It may have further fields, for the activity's own wording. */
export interface LevelMove {
  readonly cause: string;
  readonly from: number;
  readonly to: number;
}

export interface AssignmentScope<T extends RecordTypes = RecordTypes> {
  /** All of the assignment's play in start order, whether or not it counts. */
  readonly play: readonly ObservedPlay<T>[];
  /** Of that, the period's. */
  readonly shown: readonly ObservedPlay<T>[];
}

export interface LearnerScope<T extends RecordTypes = RecordTypes> {
  /** All of the learner's play of the activity in start order, whether or not it counts. */
  readonly play: readonly ObservedPlay<T>[];
  /** How many periods before the latest are asked for. */
  readonly back: number;
  /** The current release of each concept that was assigned or played. */
  readonly concepts: readonly OpenRelease[];
  /** Gives the releases that each of these play sessions was played from. */
  releasesOf(playSessionIds: readonly string[]): Promise<Map<string, readonly OpenRelease[]>>;
}

export interface PlaySessionScope<T extends RecordTypes = RecordTypes> {
  readonly play: ObservedPlay<T>;
  readonly events: readonly (T["event"] & { readonly seq: number })[];
  /** Those that it was played from, if it asks for concepts. */
  readonly releases: readonly OpenRelease[];
  /** The names of those concepts, by their keys. */
  readonly labels: Readonly<Record<string, string>>;
}

/** What an activity adds to the results that all have: points, levels and adherence. */
export interface ResultRules<T extends RecordTypes = RecordTypes> {
  /** How many play sessions one chart holds, if not `PERIOD_LENGTH`. */
  readonly periodLength?: number;
  /** The level on which play resumes. Without it, that is the level reached. */
  levelOf?(settings: T["settings"], reached: number | null): number;
  /** The changes of level within a play session. Without it, those of a supervising clinician. */
  movesIn?(summary: T["summary"]): LevelMove[];
  /** Why a play session left the learner on another level. Null where there is nothing to tell. */
  moveAfter?(summary: T["summary"], to: number): LevelMove | null;
  /** The figures for its own panels. All but the last are taken from summaries alone. */
  ofAssignment?(scope: AssignmentScope<T>): unknown;
  ofLearner?(scope: LearnerScope<T>): Promise<unknown>;
  ofPlaySession?(scope: PlaySessionScope<T>): unknown;
}

/** One point on a chart: what a play session shows of one measure under one condition. */
export interface Point<Condition extends object = object, Totals = unknown>
  extends Pooled<Condition, Totals>,
    PlayMark {
  /** Baseline and maintenance are played without prompts, so they are a condition of their own. */
  readonly assessment: boolean;
}

type Conditioned = Pick<Point, "assessment" | "condition">;

const facetsOf = ({ assessment, condition }: Conditioned) => ({ assessment, ...condition });

/** Only points that are alike may be compared, or added up. */
export const areAlike = (a: Conditioned, b: Conditioned) =>
  changesBetween(facetsOf(a), facetsOf(b)).length === 0;

/** Says how each point's condition differs from the one before it. Any change draws a phase line. */
export function withChanges<One extends Conditioned>(points: readonly One[]) {
  return points.map((point, index) => {
    const changes = changesBetween(facetsOf(points[index - 1] ?? point), facetsOf(point));
    // Any that it had are replaced. Node 20 is 30 times slower to add a field after a spread.
    return Object.assign({}, point, { changes });
  });
}

/**
 * What a game is played with. Where an activity has several games, its settings name one as their
 * `template`, and where it asks for concepts they list them as their `targets`.
 */
export const subjectOf = (settings: unknown) =>
  settings as { readonly template?: string; readonly targets?: readonly string[] };
