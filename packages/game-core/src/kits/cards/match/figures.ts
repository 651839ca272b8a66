import { type Penalty, scoreOf } from "../penalties";
import { byAttribute } from "../totals";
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

function countErrors(errors: PlayerFigures["errors"], { broken }: Claim) {
  if (broken.length === 0) return errors;
  return byAttribute((attribute) => errors[attribute] + Number(broken.includes(attribute)));
}

export function countClaim(figures: PlayerFigures, claim: Claim, penalty: Penalty): PlayerFigures {
  const { valid, hinted, tookMs } = claim;
  const { fastestSetMs } = figures;
  const sets = figures.sets + Number(valid);
  const wrongClaims = figures.wrongClaims + Number(!valid);
  const streak = valid ? figures.streak + 1 : 0;
  return {
    score: scoreOf(penalty, sets, wrongClaims),
    sets,
    wrongClaims,
    hintsUsed: figures.hintsUsed,
    hintedSets: figures.hintedSets + Number(valid && hinted),
    streak,
    bestStreak: Math.max(figures.bestStreak, streak),
    fastestSetMs: valid && !hinted ? Math.min(fastestSetMs ?? tookMs, tookMs) : fastestSetMs,
    findingMs: figures.findingMs + (valid ? tookMs : 0),
    errors: countErrors(figures.errors, claim),
  };
}
