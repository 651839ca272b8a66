import type { Brief, Exemplar } from "./brief-schema";
import { type Briefs, exemplarsIn, gameOf, stepsWithout } from "./briefs";
import { probeTiers, routineTiers, type Tiers, teachingTiers } from "./distractors";
import type { Level } from "./levels";
import type { ConceptSettings } from "./settings-schema";
import { stringKey } from "./string-keys";

/** What a game can ask about one target at one level, before any card is dealt. */
export interface Question {
  readonly target: Brief;
  readonly gameKey: string;
  readonly nodeKey: string;
  readonly instructionKey: string;
  readonly scene: string | null;
  readonly exemplars: readonly Exemplar[];
  readonly distractors: Tiers;
}

/** Use has a question for each step of its routine. Every other game has one. */
export function questionsAbout(
  briefs: Briefs,
  settings: ConceptSettings,
  target: Brief,
  level: Level,
): Question[] {
  const game = gameOf(target, settings.template);
  const question: Question = {
    target,
    gameKey: game.game_key,
    nodeKey: game.node_key,
    instructionKey: stringKey.instruction(target.concept_key, game),
    scene: null,
    exemplars: exemplarsIn(target, level.roles),
    distractors: teachingTiers(briefs, target, settings.targets, level.sameCategory),
  };

  switch (settings.template) {
    case "natural_routine":
      return stepsWithout(target, settings.excluded).map((step) => ({
        ...question,
        nodeKey: step.node_key,
        instructionKey: stringKey.routineStep(target.concept_key, step.key),
        scene: step.scene?.asset_key ?? null,
        distractors: routineTiers(target, step.alternatives),
      }));
    case "probe":
      return [
        {
          ...question,
          exemplars: exemplarsIn(target, ["unfamiliar"]),
          distractors: probeTiers(briefs, target),
        },
      ];
    default:
      return [question];
  }
}
