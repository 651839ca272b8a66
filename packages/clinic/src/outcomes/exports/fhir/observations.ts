import type { PlaySession } from "@playpath/db";
import { canonicalJson, derivedId } from "@playpath/game-core";
import { type Exposures, type Figures, figuresOf, isAssessed } from "../../reports/play-figures";
import { coded, metaOf, ownCode, type Resource, referenceTo } from "./elements";
import { componentsOf, MEASURES, measurementOf, valueElement } from "./measures";

const THERAPY = coded(
  "http://terminology.hl7.org/CodeSystem/observation-category",
  "therapy",
  "Therapy",
);

/** Tells a play session's points apart, and stays the same when more of its events arrive. */
function identityOf(point: Figures): string {
  if (point.kind === "teaching" || point.kind === "set") return canonicalJson(point.condition);
  return point.kind === "probe" ? point.assetKey : point.kind;
}

/** One for each point that a play session puts on a chart. */
export const observationsOf = (play: PlaySession, exposures: Exposures, simulated: boolean) =>
  figuresOf(play, exposures).flatMap((point): Resource[] => {
    const measurement = measurementOf(point);
    if (!measurement) return [];
    const { code, value, parts, note } = measurement;
    const isWhole = play.stopReason !== null && play.missingEvents === 0;
    const observation: Resource = {
      resourceType: "Observation",
      id: derivedId(`observation ${play.id} ${identityOf(point)}`),
      meta: metaOf({ simulated, pilot: play.pilot, dateUncertain: play.dateUncertain }),
      status: isWhole ? "final" : "preliminary",
      category: [THERAPY],
      code: ownCode(code, MEASURES[code]),
      subject: referenceTo(play.learnerId),
      effectiveDateTime: play.startedAt.toISOString(),
      ...valueElement(value),
      note: note ? [{ text: note }] : undefined,
      component: componentsOf({
        ...parts,
        assessment: isAssessed(play),
        present: play.company,
        ending: play.stopReason,
        concern: play.concern,
      }),
    };
    return [observation];
  });
