import { randomUUID } from "node:crypto";
import type { Learner, PlaySession } from "@playpath/db";
import {
  calendarDay,
  derivedId,
  FHIR_PARTS,
  type Parts,
  type Quantity,
  subjectOf,
} from "@playpath/game-core";
import { goalRulesOf, measureOf, reportingOf } from "@playpath/game-core/schemas";
import { describeLearner } from "../../learners/description";
import { COUNTED, type FirstShown, pointsOfPlay } from "../../play/observations";
import { isMastered, isWithCards } from "../goals/definition";
import type { GoalView } from "../goals/read";
import { goalsDuring } from "../reports/periods";
import type { ExportOptions, FileFormat } from "./pages";

/** Playpath's own codes. No LOINC or SNOMED CT code means what these figures mean. */
const PLAYPATH_CODES = `urn:uuid:${derivedId("playpath fhir codes")}`;

const UCUM = "http://unitsofmeasure.org";

interface Resource {
  readonly resourceType: "Patient" | "Goal" | "Observation";
  readonly id: string;
  readonly [element: string]: unknown;
}

const urnOf = (id: string) => `urn:uuid:${id}`;
const referenceTo = (id: string) => ({ reference: urnOf(id) });

/** The schema allows no empty string, and no white space but the plainest. */
const fhirText = (text: string) => text.replace(/\s+/g, " ").trim() || undefined;

const coded = (system: string, code: string, display: string) => ({
  coding: [{ system, code, display }],
  text: display,
});

const ownCode = (code: string, display: string) => coded(PLAYPATH_CODES, code, display);

const inUcum = (value: number, unit: string, code: string) => ({
  value: Math.round(value * 100) / 100,
  unit,
  system: UCUM,
  code,
});

function quantityOf({ value, unit }: Quantity) {
  if (unit === "share") return inUcum(value * 100, "%", "%");
  if (unit === "rate") return inUcum(value, "per minute", "/min");
  return inUcum(value, unit.count, `{${unit.count}}`);
}

const TEST_DATA = {
  system: "http://terminology.hl7.org/CodeSystem/v3-ActReason",
  code: "HTEST",
  display: "test health data",
};
const PILOT = { system: PLAYPATH_CODES, code: "pilot", display: "Pilot: not signed off" };
const DATE_UNCERTAIN = {
  system: PLAYPATH_CODES,
  code: "date-uncertain",
  display: "Date uncertain: the device's clock was changed",
};

function metaOf(marks: { simulated: boolean; pilot?: boolean; dateUncertain?: boolean }) {
  const tags = [marks.pilot ? PILOT : [], marks.dateUncertain ? DATE_UNCERTAIN : []].flat();
  if (!marks.simulated && tags.length === 0) return undefined;
  return {
    security: marks.simulated ? [TEST_DATA] : undefined,
    tag: tags.length > 0 ? tags : undefined,
  };
}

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
const observationResources = (play: PlaySession, firstShown: FirstShown, simulated: boolean) =>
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

const achievement = (code: string, display: string) =>
  coded("http://terminology.hl7.org/CodeSystem/goal-achievement", code, display);

function achievementOf({ phase, flags, endedAt }: GoalView) {
  if (flags.includes("regressing")) return achievement("worsening", "Worsening");
  if (flags.includes("maintained")) return achievement("sustaining", "Sustaining");
  if (isMastered(phase)) return achievement("achieved", "Achieved");
  return endedAt
    ? achievement("not-achieved", "Not Achieved")
    : achievement("in-progress", "In Progress");
}

function lifecycleOf({ endedAt, phase }: GoalView) {
  if (!endedAt) return "active";
  return isMastered(phase) ? "completed" : "cancelled";
}

function criterionOf({ measure, criterion, settings }: GoalView): string {
  const { targets } = subjectOf(settings);
  const terms = [
    `days of play in a row: ${criterion.days}`,
    `trials or rounds a day: ${criterion.trials}`,
    `lowest level: ${criterion.level}`,
    isWithCards({ measure }) && `cards: ${criterion.fieldSize}; exemplars: ${criterion.exemplars}`,
    targets && `concepts: ${targets.join(", ")}`,
  ];
  return terms.filter(Boolean).join("; ");
}

/** Holds nothing that a clinician typed, such as the reason for overruling a phase. */
function goalResource(goal: GoalView, learner: Learner, options: ExportOptions): Resource {
  const { name } = goalRulesOf(goal);
  const target = quantityOf({ value: goal.criterion.target, unit: measureOf(goal).unit });
  const dayOf = (instant: string) => calendarDay(instant, learner.timeZone);
  return {
    resourceType: "Goal",
    id: goal.id,
    meta: metaOf({ ...options, pilot: goal.points.some(({ pilot }) => pilot) }),
    lifecycleStatus: lifecycleOf(goal),
    achievementStatus: achievementOf(goal),
    description: {
      text: `${name}, at least ${target.value} ${target.unit} (${criterionOf(goal)})`,
    },
    subject: referenceTo(learner.id),
    startDate: dayOf(goal.createdAt),
    target: [
      {
        measure: ownCode(`goal-${goal.measure.replaceAll("_", "-")}`, name),
        detailQuantity: { ...target, comparator: ">=" },
        dueDate: goal.targetDate,
      },
    ],
    statusDate: dayOf(goal.endedAt ?? goal.changes.at(-1)?.at ?? goal.createdAt),
    note: [{ text: `Phase: ${goal.phase}` }],
  };
}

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
