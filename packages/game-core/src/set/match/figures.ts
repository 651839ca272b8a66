import { type Penalty, scoreOf } from "../penalties";
import type { Claim, PlayerFigures } from "./state";

export const NO_FIGURES: PlayerFigures = {
  score: 0,
  sets: 0,
  wrongClaims: 0,
  hintsUsed: 0,
  hintedSets: 0,
  streak: 0,
  bestStreak: 0,
  fastestSetMs: null,
  findingMs: 0,
  errors: { number: 0, colour: 0, shading: 0, shape: 0 },
};

export function countClaim(figures: PlayerFigures, claim: Claim, penalty: Penalty): PlayerFigures {
  const { sets, wrongClaims, streak, fastestSetMs } = figures;
  if (!claim.valid) {
    const errors = { ...figures.errors };
    for (const attribute of claim.broken) errors[attribute] += 1;
    const score = scoreOf(penalty, sets, wrongClaims + 1);
    return { ...figures, score, wrongClaims: wrongClaims + 1, streak: 0, errors };
  }
  return {
    ...figures,
    score: scoreOf(penalty, sets + 1, wrongClaims),
    sets: sets + 1,
    hintedSets: figures.hintedSets + Number(claim.hinted),
    streak: streak + 1,
    bestStreak: Math.max(figures.bestStreak, streak + 1),
    fastestSetMs: claim.hinted ? fastestSetMs : Math.min(fastestSetMs ?? Infinity, claim.tookMs),
    findingMs: figures.findingMs + claim.tookMs,
  };
}
