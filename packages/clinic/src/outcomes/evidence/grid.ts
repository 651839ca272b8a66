import { sumOf } from "./counts";
import { masteryOf } from "./mastery";
import { type Block, blocksIn, type ConceptPlay } from "./play";
import type { Probed } from "./probes";

/** A picture to go by turns any game into matching. */
const modeOf = ({ condition, sitting }: Block) =>
  condition.task === "matching" ? "image_match" : sitting.settings.template;

/** Only Match does not ask for a word. Elsewhere the learner need only wait to hear it again. */
const matchesHeardWord = ({ condition, sitting }: Block) =>
  condition.namedAloud && sitting.settings.template !== "image_match";

function communicationOf(conceptKey: string, play: readonly ConceptPlay[]) {
  const rows = play.flatMap(({ summary, mark }) =>
    summary.use.filter((row) => row.conceptKey === conceptKey).map((row) => ({ ...row, ...mark })),
  );
  if (rows.length === 0) return null;
  const acts = rows.filter(({ act }) => act !== "no_response");
  const unprompted = acts.filter(({ promptLevel }) => promptLevel === "independent");
  const total = (of: typeof rows) => sumOf(of, ({ count }) => count);
  return {
    opportunities: total(rows),
    acts: total(acts),
    unprompted: total(unprompted),
    pilot: rows.some(({ pilot }) => pilot),
  };
}

/** A row for each concept, and a cell for each game: null, or no probes, where it is not assessed. */
export function masteryGrid(
  conceptKeys: readonly string[],
  play: readonly ConceptPlay[],
  probes: readonly Probed[],
) {
  const blocks = blocksIn(play).filter((block) => !matchesHeardWord(block));
  return conceptKeys.map((conceptKey) => {
    const own = blocks.filter((block) => block.conceptKey === conceptKey);
    const taught = (mode: string) => masteryOf(own.filter((block) => modeOf(block) === mode));
    return {
      conceptKey,
      single_choice: taught("single_choice"),
      image_match: taught("image_match"),
      discrimination: taught("discrimination"),
      natural_routine: communicationOf(conceptKey, play),
      probe: probes.filter(
        (probe) => probe.conceptKey === conceptKey && !probe.condition.namedAloud,
      ),
    };
  });
}
