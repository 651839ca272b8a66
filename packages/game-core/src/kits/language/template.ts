import type { Brief, Exemplar, Game, Picture } from "./brief-schema";
import { type Briefs, briefOf, exemplarsIn, stringKey } from "./briefs";
import { TEACHING_ROLES } from "./vocabulary";

/**
 * What an answer counts as. No figure mixes two of these.
 *
 * - Teaching is right or wrong, is prompted and retried, and climbs the ladder.
 * - A probe is right or wrong, but the learner is never told which, and is given no prompt.
 * - Use is communication: whatever is asked for is given, and a refusal is honoured.
 */
export type Scoring = "teaching" | "probe" | "use";

/**
 * One kind of language game. The kit and the screens read these fields and never the name, so a
 * new game is one of these in `templates/`, a line in the list there, and its messages.
 */
export interface Template<Name extends string = string> {
  /** As it is stored in briefs, settings and events. Messages are keyed by it. */
  readonly name: Name;
  readonly scoring: Scoring;
  /** What tells the learner which card is wanted. Use asks for nothing, so as to suggest no answer. */
  readonly asksBy: "word" | "picture" | "nothing";
  /**
   * Lowest first. Only teaching has more than one step. Each must differ from the next in more
   * than field size, so that a step still means something when a clinician holds the field fixed.
   */
  readonly ladder: readonly [Level, ...Level[]];
  /** First attempts in a play session, until a clinician chooses otherwise. */
  readonly trials: number;
  /** The standard learning nodes that a response can show. */
  readonly nodes: readonly string[];
  /** Its items are a routine's steps, which run whole and in order. Other games interleave. */
  readonly playsRoutine?: true;
  /** All that can be asked about one target at one level. */
  items(about: ItemRequest): Item[];
  /** The keys of the strings that a concept needs for this game, besides those that all have. */
  strings(conceptKey: string, game: Game): string[];
  /** How it is told from other games by someone who cannot read. */
  readonly look: {
    readonly colour: "sea" | "moss" | "plum" | "clay" | "ochre";
    readonly cover: "card" | "pair" | "row" | "scene" | "new_card";
  };
  /** The game that a new concept is given, and its instruction in English. */
  readonly starter: Omit<Game, "game_key" | "template"> & {
    /** Follows the concept's key in the game's. */
    readonly key: string;
    instruction?(word: string): string;
  };
}

export type Level = ReturnType<typeof level>;

export interface ItemRequest {
  readonly briefs: Briefs;
  readonly target: Brief;
  readonly game: Game;
  readonly level: Level;
  /** All of the assignment's. */
  readonly targets: readonly string[];
  readonly excluded: readonly string[];
}

/** One thing to ask, before any card is dealt. */
export interface Item {
  readonly target: Brief;
  readonly gameKey: string;
  readonly nodeKey: string;
  readonly instructionKey: string;
  readonly scene: string | null;
  /** The pictures that may be the answer. The kit takes them in turn. */
  readonly exemplars: readonly Exemplar[];
  /** What may stand beside that answer, best first. `shuffle` orders those that are as good. */
  distractors(exemplar: Exemplar, shuffle: <T>(tier: readonly T[]) => readonly T[]): Distractor[];
}

/** A concept that may stand beside a target, with the pictures that it may be shown in. */
export interface Distractor {
  readonly conceptKey: string;
  readonly pictures: readonly Picture[];
}

/** A level that shows this many of the teaching pictures, plainest first. */
export const level = (fieldSize: number, pictures: number, sameCategory = false) => ({
  fieldSize,
  sameCategory,
  roles: TEACHING_ROLES.slice(0, pictures),
});

export const TWO_CARDS = [level(2, 2), level(2, 3), level(2, 4), level(2, 5)] as const;

export const POINTING = ["touch", "pointing", "eye_gaze"] as const;

/** What choosing the picture for a word can show. */
export const WORD_NODES = ["identify_familiar_object", "recognize_familiar_object"];

export const instructionString = (conceptKey: string, game: Game) => [
  stringKey.instruction(conceptKey, game),
];

/** Concept keys in order of preference. Within a tier, the order is left to chance. */
type Tiers = readonly (readonly string[])[];

/**
 * A distractor is drawn in the same role as the target, so that having a background is no cue.
 * Beside an unfamiliar exemplar it is a foil, which teaching never shows either.
 */
export const drawnFrom =
  ({ briefs, target }: ItemRequest, tiers: Tiers): Item["distractors"] =>
  (exemplar, shuffle) => {
    const picturesOf = (brief: Brief): readonly Picture[] =>
      (exemplar.role === "unfamiliar" ? brief.foils : exemplarsIn(brief, [exemplar.role])).filter(
        (other) => !other.also_shows?.includes(target.concept_key),
      );

    return [...new Set(tiers.flatMap((tier) => shuffle(tier)))]
      .filter((key) => key !== target.concept_key && !exemplar.also_shows.includes(key))
      .map((conceptKey) => ({ conceptKey, pictures: picturesOf(briefOf(briefs, conceptKey)) }))
      .filter(({ pictures }) => pictures.length > 0);
  };

/**
 * The assignment's other targets come first, so that no picture is always the answer. One from
 * the target's own category still waits until the level allows that.
 */
function teachingTiers({ briefs, target, targets, level }: ItemRequest): Tiers {
  const { unrelated, same_category: related } = target.distractors;
  const isRelated = (key: string) =>
    related.includes(key) || briefOf(briefs, key).category === target.category;
  const clear = [targets.filter((key) => !isRelated(key)), unrelated];
  return level.sameCategory ? [targets.filter(isRelated), related, ...clear] : clear;
}

/** The target among other concepts, in the pictures that the level teaches with. */
export function pictureItem(about: ItemRequest): Item {
  const { target, game, level } = about;
  return {
    target,
    gameKey: game.game_key,
    nodeKey: game.node_key,
    instructionKey: stringKey.instruction(target.concept_key, game),
    scene: null,
    exemplars: exemplarsIn(target, level.roles),
    distractors: drawnFrom(about, teachingTiers(about)),
  };
}
