import type { PlaySession } from "@playpath/db";
import { derivedId, FHIR_PARTS, type Parts, type Quantity } from "@playpath/game-core";
import { reportingOf } from "@playpath/game-core/schemas";
import { type FirstShown, pointsOfPlay } from "../../../play/observations";
import { coded, metaOf, ownCode, quantityOf, type Resource, referenceTo } from "./elements";

const THERAPY = coded(
  "http://terminology.hl7.org/CodeSystem/observation-category",
  "therapy",
  "Therapy",
);

function valueElement(value: string | number | boolean | Quantity) {
  if (typeof value === "string") return { valueString: value };
  if (typeof value === "boolean") return { valueBoolean: value };
  return typeof value === "number" ? { valueInteger: value } : { valueQuantity: quantityOf(value) };
}

const componentsOf = (parts: Parts) =>
  (Object.keys(parts) as (keyof Parts)[]).flatMap((code) => {
    const value = parts[code];
    if (value === null || value === undefined || value === "") return [];
    return { code: ownCode(code, FHIR_PARTS[code]), ...valueElement(value) };
  });

/** One for each point that a play session puts on a chart. */
export const observationResources = (
  play: PlaySession,
  firstShown: FirstShown,
  simulated: boolean,
) =>
  pointsOfPlay(play, firstShown).flatMap((point): Resource[] => {
    const { fhir, fhirCode } = reportingOf(point);
    const measured = fhir(point, point.assessment);
    if (!measured) return [];
    const { key, value, parts, note } = measured;
    const isWhole = play.stopReason !== null && play.missingEvents === 0;
    const observation: Resource = {
      resourceType: "Observation",
      id: derivedId(`observation ${play.id} ${key}`),
      meta: metaOf({ simulated, pilot: play.pilot, dateUncertain: play.dateUncertain }),
      status: isWhole ? "final" : "preliminary",
      category: [THERAPY],
      code: ownCode(fhirCode.code, fhirCode.display),
      subject: referenceTo(play.learnerId),
      effectiveDateTime: play.startedAt.toISOString(),
      ...valueElement(value),
      note: note ? [{ text: note }] : undefined,
      component: componentsOf({
        ...parts,
        assessment: point.assessment,
        present: play.company,
        ending: play.stopReason,
        concern: play.concern,
      }),
    };
    return [observation];
  });
