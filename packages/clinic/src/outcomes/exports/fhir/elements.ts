import { derivedId, type Quantity } from "@playpath/game-core";

/** Playpath's own codes. No LOINC or SNOMED CT code means what these figures mean. */
export const PLAYPATH_CODES = `urn:uuid:${derivedId("playpath fhir codes")}`;

const UCUM = "http://unitsofmeasure.org";

export interface Resource {
  readonly resourceType: "Patient" | "Goal" | "Observation";
  readonly id: string;
  readonly [element: string]: unknown;
}

export const urnOf = (id: string) => `urn:uuid:${id}`;
export const referenceTo = (id: string) => ({ reference: urnOf(id) });

/** The schema allows no empty string, and no white space but the plainest. */
export const fhirText = (text: string) => text.replace(/\s+/g, " ").trim() || undefined;

export const coded = (system: string, code: string, display: string) => ({
  coding: [{ system, code, display }],
  text: display,
});

export const ownCode = (code: string, display: string) => coded(PLAYPATH_CODES, code, display);

const inUcum = (value: number, unit: string, code: string) => ({
  value: Math.round(value * 100) / 100,
  unit,
  system: UCUM,
  code,
});

export function quantityOf({ value, unit }: Quantity) {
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

export function metaOf(marks: { simulated: boolean; pilot?: boolean; dateUncertain?: boolean }) {
  const tags = [marks.pilot ? PILOT : [], marks.dateUncertain ? DATE_UNCERTAIN : []].flat();
  if (!marks.simulated && tags.length === 0) return undefined;
  return {
    security: marks.simulated ? [TEST_DATA] : undefined,
    tag: tags.length > 0 ? tags : undefined,
  };
}
