import { readContentFolder } from "@playpath/clinic";
import { MAX_SEED } from "@playpath/game-core";
import { SETTINGS_LIMITS } from "@playpath/game-core/language";
import { ABILITIES, simulateMatches } from "@playpath/game-core/simulation";
import { Command, InvalidArgumentError, Option } from "commander";
import { printJsonLines, wholeNumber } from "../base/terminal";
import {
  type ConceptSimulation,
  type GoalSimulation,
  simulateConcepts,
  simulateGoals,
} from "./language";

const MAX_TRIALS = 100_000;
const MAX_GAMES = 10_000_000;
const MAX_DAYS = 365;
const MAX_RUNS = 100_000;

function probability(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a chance from 0 to 1, such as 0.33.");
}

export function simulateCommand(contentDir: string): Command {
  const simulate = new Command("simulate").description("play an activity with a simulated learner");
  simulate
    .command("concepts")
    .description("print one single-target play session's trial and stop events as JSON Lines")
    .requiredOption("--concept <key>", "the target concept")
    .requiredOption("--game <key>", "one of that concept's games")
    .option("--seed <n>", "the play session's seed", wholeNumber({ min: 0, max: MAX_SEED }), 1)
    .option("--trials <n>", "first attempts", wholeNumber({ min: 1, max: MAX_TRIALS }), 10)
    .option("--field-size <n>", "hold the number of cards", wholeNumber(SETTINGS_LIMITS.fieldSize))
    .option("--language <tag>", "the learner's language", "en")
    .addOption(
      new Option("--learner <kind>", "how the learner answers")
        .choices(Object.keys(ABILITIES))
        .default("mastered"),
    )
    .action(async (options: ConceptSimulation) =>
      printJsonLines(simulateConcepts(await readContentFolder(contentDir), options)),
    );
  simulate
    .command("goal")
    .description("play Discriminate under the default goal, and print one JSON line a run")
    .requiredOption("--before <p>", "the chance of a right first attempt in baseline", probability)
    .requiredOption("--after <p>", "the same afterwards, at the goal's level or above", probability)
    .requiredOption("--easier <p>", "the same afterwards, below the goal's level", probability)
    .option("--days <n>", "sittings after the baseline", wholeNumber({ min: 0, max: MAX_DAYS }), 12)
    .option("--runs <n>", "how many learners", wholeNumber({ min: 1, max: MAX_RUNS }), 1)
    .option("--seed <n>", "the seed of all the runs", wholeNumber({ min: 0, max: MAX_SEED }), 1)
    .action(async (options: GoalSimulation) =>
      printJsonLines(simulateGoals(await readContentFolder(contentDir), options)),
    );
  simulate
    .command("set")
    .description("play whole standard SET matches and print one JSON line a game")
    .option("--games <n>", "how many matches", wholeNumber({ min: 1, max: MAX_GAMES }), 1)
    .option("--seed <n>", "the seed of the whole run", wholeNumber({ min: 0, max: MAX_SEED }), 1)
    .action(({ games, seed }: { games: number; seed: number }) =>
      printJsonLines(simulateMatches(games, seed)),
    );
  return simulate;
}
