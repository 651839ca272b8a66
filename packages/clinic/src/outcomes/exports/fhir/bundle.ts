import { randomUUID } from "node:crypto";
import type { Learner } from "@playpath/db";
import { describeLearner } from "../../../learners/description";
import { COUNTED } from "../../../play/counted";
import { goalsDuring } from "../../reports/goals";
import type { ExportOptions, FileFormat } from "../file-format";
import { fhirText, metaOf, type Resource, urnOf } from "./elements";
import { goalResource } from "./goals";
import { observationResources } from "./observations";

function identityOf(learner: Learner) {
  const { name, firstName, lastName, reference, birthDate } = describeLearner(learner);
  const [given, value] = [fhirText(firstName), fhirText(reference)];
  return {
    identifier: value && [{ value }],
    name: [{ text: fhirText(name), family: fhirText(lastName), given: given && [given] }],
    birthDate: birthDate || undefined,
  };
}

const patientOf = (learner: Learner, options: ExportOptions): Resource => ({
  resourceType: "Patient",
  id: learner.id,
  meta: metaOf(options),
  ...(options.names && identityOf(learner)),
  communication: [
    { language: { coding: [{ system: "urn:ietf:bcp:47", code: learner.language }] } },
  ],
});

const entryOf = (resource: Resource) => JSON.stringify({ fullUrl: urnOf(resource.id), resource });

const moreEntries = (resources: readonly Resource[]) =>
  resources.map((resource) => `,\n${entryOf(resource)}`).join("");

/** A receiving system would chart whatever it is given, so play that does not count is left out. */
export const fhirBundle: FileFormat = {
  extension: "json",
  mediaType: "application/fhir+json; charset=utf-8",
  holds: COUNTED,
  needsEvents: false,
  opening: (options) =>
    JSON.stringify({
      resourceType: "Bundle",
      id: randomUUID(),
      meta: metaOf(options),
      type: "collection",
      timestamp: options.now.toISOString(),
    }).slice(0, -1),
  async learner(tx, { learner, index, span }, options) {
    // FHIR allows no empty list, so the first learner opens it.
    const before = index === 0 ? ',"entry":[\n' : ",\n";
    const goals = await goalsDuring(tx, learner, span, options.now);
    const resources = goals.map((goal) => goalResource(goal, learner, options));
    return before + entryOf(patientOf(learner, options)) + moreEntries(resources);
  },
  page: ({ play, firstShown }, _learner, { simulated }) =>
    moreEntries(play.flatMap((one) => observationResources(one, firstShown, simulated))),
  closing: (learners) => (learners > 0 ? "\n]}\n" : "}\n"),
};
