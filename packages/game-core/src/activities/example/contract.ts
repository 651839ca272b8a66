import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import type { Outcomes } from "../../engine/outcomes/measure";
import {
  commandEventSchema,
  commonInputSchemas,
  goalPlaySchema,
  momentSchema,
} from "../../engine/play/record-schema";
import { STOP_REASONS } from "../../engine/vocabulary";
import { type More, more } from ".";

const CHANCE = 0.5;

const outcomes = {
  measures: {
    more_accuracy: {
      unit: "share",
      better: "higher",
      goal: {
        name: "More: independent accuracy",
        trialsIn: ({ trials }) => trials,
        criterion: () => ({ level: 1 }),
      },
      reporting: {
        form: "accuracy",
        total: () => null,
        kind: "more",
        row: ({ score, trials }) => ({ first_attempts: trials, independent: score }),
        fhirCode: { code: "more-accuracy", display: "More: independent accuracy" },
        fhir: ({ value }) => ({ key: "more", value: { value, unit: "share" }, parts: {} }),
      },
    },
  },
  observe: ({ summary: { trials, right } }) => [
    {
      measure: "more_accuracy",
      ...{ level: 1, condition: {}, way: {}, detail: null },
      ...{ score: right, base: trials, trials, chance: CHANCE },
    },
  ],
  columns: { trials: ["dots"] },
  trials: (events) =>
    events.flatMap((event) => {
      if (event.kind !== "trial") return [];
      const { trial, dots, correct } = event.payload;
      const outcome = correct ? "independent" : "wrong";
      return { event, counts: true, cells: { kind: "more", trial, outcome, dots: dots.join(" ") } };
    }),
} satisfies Outcomes<More>;

const event = <Kind extends string, Payload extends z.ZodRawShape>(kind: Kind, payload: Payload) =>
  z.object({
    kind: z.literal(kind),
    version: z.literal(1),
    payload: z.strictObject(payload),
    detail: z.strictObject({}),
  });

/** @lazy The conformance tests add it to the registry as they load that. */
export const exampleContract = {
  rules: more,
  outcomes,
  replay: {
    isPaused: ({ phase }) => phase === "paused",
    isBlank: ({ phase }) => phase === "ready",
    stillsOf: ({ kind, payload }, before) =>
      kind === "trial" ? [{ earlierMs: 0, view: { ...before, ...payload, phase: "playing" } }] : [],
  },
  tryOut: () => ({ trials: 10 }),
  simulatedLearner:
    () =>
    ({ phase, dots }) => {
      if (phase === "ready") return { afterMs: 500, input: { type: "begin" } };
      const card = dots.indexOf(Math.max(...dots));
      return phase === "playing" ? { afterMs: 1_500, input: { type: "choose", card } } : null;
    },
  settings: z.strictObject({ trials: z.int().min(1).max(50), goal: goalPlaySchema }),
  fixedSettings: [],
  progress: z.strictObject({ level: z.null() }),
  input: z.discriminatedUnion("type", [
    ...commonInputSchemas,
    momentSchema.extend({ type: z.literal("begin") }),
    momentSchema.extend({ type: z.literal("choose"), card: z.int().min(0).max(1) }),
  ]),
  event: z.discriminatedUnion("kind", [
    event("trial", {
      trial: z.int(),
      dots: z.array(z.int()).length(2),
      correct: z.boolean(),
      assessment: z.boolean(),
    }),
    event("stop", { reason: z.enum(STOP_REASONS) }),
    commandEventSchema,
  ]),
  belongsTo: () => true,
} satisfies ActivityContract<More>;
