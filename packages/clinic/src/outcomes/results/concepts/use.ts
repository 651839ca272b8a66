import { groupBy } from "@playpath/game-core";
import type { Act, Opportunities } from "@playpath/game-core/language";
import type { Sitting } from "./sitting";

const total = (rows: readonly Opportunities[]) => rows.reduce((sum, row) => sum + row.count, 0);

/** Use has no accuracy: it is communicative acts for each opportunity, by mode and prompt level. */
export function communicationIn({ mark, summary }: Sitting) {
  const count = (act: Act) => total(summary.use.filter((row) => row.act === act));
  const acts = summary.use.filter((row) => row.act !== "no_response");
  return {
    ...mark,
    opportunities: total(summary.use),
    acts: total(acts),
    unprompted: total(acts.filter(({ promptLevel }) => promptLevel === "independent")),
    askedForTarget: count("asked_for_target"),
    askedForOther: count("asked_for_other"),
    refused: count("refused"),
    noResponse: count("no_response"),
    byModeAndPrompt: groupBy(acts, ({ mode, promptLevel, aids }) => ({
      mode,
      promptLevel,
      aids,
    })).map(({ key, items }) => ({ ...key, acts: total(items) })),
  };
}
