import type { ConceptView, TrialView } from "@playpath/game-core/language";
import type { Stage } from "@/shared/fit/frame-layout";
import type { OwnBoard } from "@/shared/play/board";
import { arrange } from "./arrangement";

export const ownPagesFor = ({ cards, canRefuse }: TrialView, ownBoard: OwnBoard | undefined) =>
  ownBoard?.(
    cards.map(({ labelKey }) => labelKey),
    { scored: !canRefuse },
  ) ?? null;

/** Counts what the trial puts on the stage under this access method, and arranges it. */
export function arrangeTrial(trial: TrialView, stage: Stage, ownBoard: OwnBoard | undefined) {
  const { cards, scene, reference, symbol, canRefuse, hasPrompts } = trial;
  const picture = (scene && "scene") || ((reference ?? symbol) && "reference") || "none";
  const table = { cards: cards.length, picture } as const;
  if (stage.method !== "aac") {
    return arrange({ ...table, refusal: canRefuse, keys: 0, own: null }, stage);
  }
  const own = ownPagesFor(trial, ownBoard);
  const keys =
    (own ? Number(own.hasFolders) : cards.length) + Number(canRefuse) + Number(hasPrompts);
  return arrange({ ...table, refusal: false, keys, own }, stage);
}

export const fits = ({ trial }: ConceptView, stage: Stage, ownBoard: OwnBoard | undefined) =>
  trial === null || arrangeTrial(trial, stage, ownBoard) !== null;
