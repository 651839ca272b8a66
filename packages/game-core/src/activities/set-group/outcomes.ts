import { sumOf } from "../../engine/lists";
import type { Outcomes, Reporting } from "../../engine/outcomes/measure";
import type { Observation } from "../../engine/outcomes/observation";
import type { GroupEvent, GroupSettings, GroupSummary } from "../../kits/cards/online/group-record";

interface GroupRecord {
  settings: GroupSettings;
  progress: { level: null };
  summary: GroupSummary;
  event: GroupEvent;
}

export interface GroupTotals {
  readonly claims: number;
  /** Found by anyone in the latest round. */
  readonly groupSets: number | null;
}

const SETS = { count: "sets" };

const reporting: Reporting<Observation<GroupSettings, GroupTotals>, GroupTotals> = {
  form: "other",
  total: (rounds) => ({
    claims: sumOf(rounds, ({ detail }) => detail.claims),
    groupSets: rounds.at(-1)?.detail.groupSets ?? null,
  }),
  kind: "group",
  row: ({ score, condition, totals }) => ({
    cooperative: condition.cooperative,
    time_limit_ms: condition.timeLimitMs,
    claims: totals.claims,
    sets_found: score,
    group_sets: totals.groupSets,
  }),
  fhirCode: { code: "set-group-sets", display: "Group SET: sets found by this learner" },
  fhir: ({ score, condition, totals }) => ({
    key: "group",
    value: { value: score, unit: SETS },
    parts: { claims: totals.claims, cooperative: condition.cooperative },
  }),
};

/** Group SET is recorded, but never assigned, so it has no levels and no goals. */
export const groupOutcomes = {
  measures: { sets_in_group: { unit: SETS, better: "higher", reporting } },
  observe: ({ settings, summary: { trials: claims, setsFound, groupSets } }) => [
    {
      measure: "sets_in_group",
      level: 1,
      condition: settings,
      way: {},
      score: setsFound,
      base: 1,
      trials: 1,
      chance: null,
      detail: { claims, groupSets },
    },
  ],
  trials: (events) =>
    events.flatMap((event) => {
      if (event.kind !== "claim") return [];
      const { correct, latencyMs, broken } = event.payload;
      const cells = {
        kind: "group",
        outcome: correct ? "right" : "wrong",
        latency_ms: latencyMs,
        broken_attributes: broken.join(" "),
      };
      return { event, counts: true, cells };
    }),
} satisfies Outcomes<GroupRecord>;
