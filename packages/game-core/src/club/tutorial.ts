import { guaranteed } from "../engine/result";
import { brokenAttributes, cardsAt, type Trio } from "../kits/cards/board";
import { ATTRIBUTES, type Attribute, type Card, digitOf } from "../kits/cards/card";

/** Cards as base-3 digits: number, colour, shading, shape. */
const lesson = <Key extends string>(key: Key, cards: string, slots: Trio) => {
  const board = cards.split(" ").map((digits) => Number.parseInt(digits, 3));
  return { key, board, picks: cardsAt(board, slots) };
};

/** A board holds no set but the one taught, and the near miss's holds only the mended one. */
export const LESSONS = [
  lesson("number", "0000 0201 1000 1112 2000 2121", [0, 2, 4]),
  lesson("colour", "0120 1001 1101 1202 0010 1201", [1, 2, 5]),
  lesson("shading", "1202 2012 2110 1212 1222 1000", [0, 3, 4]),
  lesson("shape", "2100 1202 2101 2102 1220 0202", [0, 2, 3]),
  lesson("near_miss", "0000 2221 1100 0112 2210 2200", [0, 2, 4]),
  lesson("mended", "0000 2221 1100 0112 2210 2200", [0, 2, 5]),
  lesson("all_different", "1020 0012 2101 1120 0110 2201", [1, 3, 5]),
] as const;

export interface TutorialState {
  /** From 0. Past the last lesson, the tutorial is finished. */
  readonly lesson: number;
  readonly picked: number;
}

type TutorialInput =
  { readonly type: "select"; readonly card: Card } | { readonly type: "continue" };

export const TUTORIAL_START: TutorialState = { lesson: 0, picked: 0 };

/** Gives back the very same state for any card but the one pointed at. */
export function stepTutorial(state: TutorialState, input: TutorialInput): TutorialState {
  const picks: readonly Card[] | undefined = LESSONS[state.lesson]?.picks;
  if (!picks) return state;
  if (input.type === "select") {
    return input.card === picks[state.picked] ? { ...state, picked: state.picked + 1 } : state;
  }
  return state.picked === picks.length ? { lesson: state.lesson + 1, picked: 0 } : state;
}

type Likeness = "same" | "different" | "broken";

function verdictOn(picks: Trio) {
  const broken = brokenAttributes(picks);
  const likeness = (attribute: Attribute): Likeness => {
    if (broken.includes(attribute)) return "broken";
    return digitOf(picks[0], attribute) === digitOf(picks[1], attribute) ? "same" : "different";
  };
  return {
    valid: broken.length === 0,
    attributes: ATTRIBUTES.map((attribute) => ({ attribute, likeness: likeness(attribute) })),
  };
}

/** Null once the tutorial is finished. */
export function viewTutorial({ lesson, picked }: TutorialState) {
  if (lesson >= LESSONS.length) return null;
  const { key, board, picks } = guaranteed(LESSONS[lesson], `lesson ${lesson}`);
  // The only card that can be selected. Once all three are, there is a verdict instead.
  const pointAt = picks[picked] ?? null;
  const verdict = pointAt === null ? verdictOn(picks) : null;
  return { key, number: lesson + 1, board, selected: picks.slice(0, picked), pointAt, verdict };
}

export type TutorialView = NonNullable<ReturnType<typeof viewTutorial>>;
