import { canonicalJson } from "../../../engine/canonical-json";
import { groupBy, sumOf } from "../../../engine/lists";
import { quantity, rounded } from "../../../engine/outcomes/export-fields";
import type { Outcomes, Reporting } from "../../../engine/outcomes/measure";
import { figureOf, isErrorless } from "../../../engine/outcomes/observation";
import { guaranteed } from "../../../engine/result";
import { type Act, type Condition, conditionOf, resultOfTrial, showsNode } from "../answers";
import type { LanguageGame } from "../rules";
import { trialPayload } from "../schemas";
import { addTallies, type Opportunities, type Probe, withoutTakenBack } from "../summary";
import { scoringOf } from "../templates";
import type { Probed, Taught, Used } from "./observe";

const ERRORLESS = "Errorless learning: with one card there is no wrong choice.";

const conditionCells = (condition: Condition) => ({
  level: condition.level,
  field_size: condition.fieldSize,
  task: condition.task,
  instruction_form: condition.instructionForm,
  input_method: condition.inputMethod,
  named_aloud: condition.namedAloud,
  own_photo: condition.ownPhoto,
  own_board: condition.ownBoard,
});

/** They are the columns, under hyphenated names. */
const conditionParts = (condition: Condition) =>
  Object.fromEntries(
    Object.entries(conditionCells(condition)).map(([name, cell]) => [name.replace("_", "-"), cell]),
  );

function totalTeaching(blocks: readonly Taught[]) {
  const byConcept = groupBy(blocks, ({ detail }) => detail.conceptKey).map(({ key, items }) => {
    const { score, trials } = figureOf(items);
    return { conceptKey: key, score, trials };
  });
  return Object.assign(addTallies(blocks.map(({ detail }) => detail)), { byConcept });
}

export type TeachingTotals = ReturnType<typeof totalTeaching>;

export const teachingReport: Reporting<Taught, TeachingTotals> = {
  form: "accuracy",
  total: totalTeaching,
  kind: "teaching",
  row: ({ value, chance, helped, condition, totals }) => ({
    ...conditionCells(condition),
    concepts: condition.targets.join(" "),
    first_attempts: totals.firstAttempts,
    independent: totals.independent,
    prompted: totals.prompted,
    wrong: totals.wrong,
    no_response: totals.noResponse,
    right_on_retry: totals.rightOnRetry,
    independent_accuracy: rounded(value),
    prompted_accuracy: rounded(helped / totals.firstAttempts),
    chance: rounded(chance),
  }),
  fhirCode: {
    code: "concept-accuracy",
    display: "Concepts: independent accuracy at first attempts",
  },
  fhir: ({ value, chance, condition: { template: _, targets, ...condition }, totals }) => ({
    key: canonicalJson(condition),
    value: { value, unit: "share" },
    parts: {
      "first-attempts": totals.firstAttempts,
      independent: totals.independent,
      prompted: totals.prompted,
      chance: quantity(chance, "share"),
      concepts: targets.join(" "),
      ...conditionParts(condition),
    },
    note: isErrorless({ chance }) ? ERRORLESS : undefined,
  }),
};

/** The latest of the pictures. Only a first exposure that was answered is in the figure. */
type ProbeTotals = Probe & { readonly firstExposure: boolean };

export const probeReport: Reporting<Probed, ProbeTotals> = {
  form: "other",
  total(showings) {
    const { repeat, detail } = guaranteed(showings.at(-1), "a probe");
    return { firstExposure: !repeat, ...detail };
  },
  kind: "probe",
  row: ({ base, chance, totals: { conceptKey, firstExposure, answer } }) => ({
    concepts: conceptKey,
    first_exposure: firstExposure,
    ...(base === 0 && { counts: false }),
    ...(answer && {
      ...conditionCells(answer.condition),
      first_attempts: 1,
      ...{ independent: 0, prompted: 0, wrong: 0, no_response: 0 },
      [answer.outcome]: 1,
      chance: rounded(chance),
    }),
  }),
  fhirCode: {
    code: "concept-probe",
    display: "Concepts: right and unprompted at the first exposure to a novel picture",
  },
  fhir({ score, chance, totals: { conceptKey, assetKey, firstExposure, answer } }) {
    if (!firstExposure || !answer) return null;
    return {
      key: assetKey,
      value: score === 1,
      parts: {
        chance: quantity(chance, "share"),
        concepts: conceptKey,
        ...conditionParts(answer.condition),
      },
    };
  },
};

/** Use has no accuracy: it is communicative acts for each opportunity, by mode and prompt level. */
export function communicationIn(rows: readonly Opportunities[]) {
  const total = (of: readonly Opportunities[]) => sumOf(of, ({ count }) => count);
  const count = (act: Act) => total(rows.filter((row) => row.act === act));
  const acts = rows.filter(({ act }) => act !== "no_response");
  return {
    opportunities: total(rows),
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

export type Communication = ReturnType<typeof communicationIn>;

export const communicationReport: Reporting<Used, Communication> = {
  form: "other",
  total: (rows) => communicationIn(rows.map(({ detail }) => detail)),
  kind: "use",
  row: ({ totals }) => ({
    opportunities: totals.opportunities,
    communicative_acts: totals.acts,
    unprompted_acts: totals.unprompted,
    asked_for_target: totals.askedForTarget,
    asked_for_other: totals.askedForOther,
    refused: totals.refused,
    no_response: totals.noResponse,
  }),
  fhirCode: { code: "concept-use", display: "Concepts: communicative acts in a routine" },
  fhir: ({ totals }) => ({
    key: "use",
    value: { value: totals.acts, unit: { count: "acts" } },
    parts: { opportunities: totals.opportunities, "unprompted-acts": totals.unprompted },
  }),
};

export const trials: Outcomes<LanguageGame>["trials"] = (events, _play, observations) => {
  const kept = withoutTakenBack(events).filter((event) => event.kind === "trial");
  const showings = observations.filter(({ novel }) => novel !== undefined);
  return events.flatMap((event) => {
    if (event.kind !== "trial") return [];
    const { payload, detail } = event;
    const kind = scoringOf(detail);
    const condition = conditionOf(event);
    const place = kept.indexOf(event);
    const firstExposure = showings[place] && !showings[place].repeat;
    const scores = { teaching: payload.attempt === 1, probe: firstExposure === true, use: true };
    const cells = {
      kind,
      trial: detail.trial,
      attempt: payload.attempt,
      retry: payload.attempt > 1,
      taken_back: place < 0,
      first_exposure: firstExposure,
      outcome: resultOfTrial(event),
      chance: kind === "use" ? null : rounded(1 / condition.fieldSize),
      latency_ms: payload.latency_ms,
      response_mode: payload.response_mode,
      concept: payload.concept_key,
      node: payload.node_key,
      node_shown: showsNode(event),
      language: payload.language,
      target: payload.stimulus_asset_key,
      choices: payload.choice_asset_keys.join(" "),
      target_index: payload.target_index,
      response: payload.raw_response,
      prompt_level: payload.prompt_level,
      replays: detail.replays,
      clinician_override: payload.clinician_override,
      ...conditionCells(condition),
    };
    return { event, counts: place >= 0 && scores[kind], cells };
  });
};

/** In the contract's order, which the database does not keep. */
const KEYS = Object.keys(trialPayload.shape);

export const jsonLines = (events: readonly LanguageGame["event"][]) =>
  withoutTakenBack(events)
    .filter(({ kind }) => kind === "trial" || kind === "stop")
    .map(({ payload }) => JSON.stringify(payload, KEYS));
