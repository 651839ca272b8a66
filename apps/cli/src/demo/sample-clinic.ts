import type { AvatarName } from "@playpath/game-core";
import type { ConceptSettings, Template } from "@playpath/game-core/concepts";

export const CLINIC_NAME = "Sample clinic (simulated)";

export const SAMPLE_STAFF = [
  { name: "Sample Clinician", email: "clinician@example.org", isAdmin: true, isClinician: true },
  { name: "Sample Colleague", email: "colleague@example.org", isAdmin: false, isClinician: true },
  { name: "Sample Admin", email: "admin@example.org", isAdmin: true, isClinician: false },
] as const;

export interface SampleLearner {
  readonly firstName: string;
  readonly avatar: AvatarName;
  readonly clinician: (typeof SAMPLE_STAFF)[number]["email"];
  /** How many of the library's concepts are their targets. */
  readonly targets: number;
  readonly games: readonly Template[];
  readonly settings?: Partial<ConceptSettings>;
  /** Applied halfway through their history. */
  readonly laterSettings?: Partial<ConceptSettings>;
  /** The share of days on which they play. */
  readonly attendance: number;
  /** The share of trials that they know, on their first day and on their last. */
  readonly knows: readonly [number, number];
  /** The shares of unknown trials on which they wait for a prompt, or let the time pass. */
  readonly waits: number;
  readonly silent: number;
  readonly endsInDistress?: boolean;
}

const EVERY_GAME: Template[] = [
  "single_choice",
  "image_match",
  "discrimination",
  "natural_routine",
  "probe",
];

const DEFAULTS = {
  clinician: "clinician@example.org",
  targets: 2,
  attendance: 0.6,
  waits: 0.2,
  silent: 0,
} as const;

export const SAMPLE_LEARNERS: readonly SampleLearner[] = [
  { ...DEFAULTS, firstName: "Ash", avatar: "sailboat", games: EVERY_GAME, knows: [0.1, 0.95] },
  {
    ...DEFAULTS,
    firstName: "Birch",
    avatar: "mountain",
    games: ["single_choice", "natural_routine"],
    laterSettings: { fieldSize: 3 },
    knows: [0.1, 0.45],
    waits: 0.75,
  },
  {
    ...DEFAULTS,
    firstName: "Cedar",
    avatar: "turtle",
    games: ["image_match", "natural_routine"],
    settings: { responseWindowMs: 15_000 },
    attendance: 0.4,
    knows: [0.3, 0.2],
    silent: 0.35,
    endsInDistress: true,
  },
  {
    ...DEFAULTS,
    firstName: "Elm",
    avatar: "moon",
    games: EVERY_GAME,
    attendance: 0,
    knows: [0, 0],
  },
  {
    ...DEFAULTS,
    firstName: "Hazel",
    avatar: "feather",
    clinician: "colleague@example.org",
    targets: 3,
    games: ["discrimination", "probe"],
    knows: [0.5, 0.95],
  },
];
