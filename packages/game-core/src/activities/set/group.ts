import type { GroupPlay } from "../../engine/contract";
import { sumOf } from "../../engine/lists";
import type { Outcomes, Reporting } from "../../engine/outcomes/measure";
import type { Observation } from "../../engine/outcomes/observation";
import type { Numbered, Still } from "../../engine/replay";
import type { GroupEvent, GroupSettings, GroupSummary } from "../../kits/cards/online/group-record";
import { boardStills, setReplay } from "./replay";
import { setTherapy } from "./rules";
import { DEFAULT_SET_SETTINGS } from "./settings";
import type { SetView } from "./view";

interface GroupRecord {
  settings: GroupSettings;
  progress: { level: null };
  summary: GroupSummary;
  event: GroupEvent;
  view: SetView;
}

interface GroupTotals {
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

/** It has no levels and no goals. */
const outcomes = {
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

/** A learner's record holds only their own claims, so the boards between them are not shown. */
function stillsOf(event: Numbered<GroupEvent>, before: SetView): Still<SetView>[] {
  const table = { ...before, boardsInAll: 0, hasHints: false };
  if (event.kind === "override") {
    return [{ earlierMs: 0, view: { ...table, paused: event.payload.action === "pause" } }];
  }
  if (event.kind === "stop") return [{ earlierMs: 0, view: table }];
  const { board, cards: picked, correct, atMs, latencyMs } = event.payload;
  const cards = board.filter((card) => card !== null);
  return boardStills(
    {
      ...{ presentation: event.seq, board: event.seq, attempt: 1, atMs, latencyMs },
      given: [],
      cards,
      slots: picked.map((card) => cards.indexOf(card)),
      verdict: correct ? "right" : "wrong",
    },
    table,
  );
}

export const setInGroup: GroupPlay<GroupRecord> = {
  outcomes,
  replay: { ...setReplay, stillsOf },
  drawnAs: ({ timeLimitMs }) => ({
    activity: setTherapy.key,
    settings: { ...DEFAULT_SET_SETTINGS, timeLimitMs },
  }),
  line({ kind, payload }) {
    if (kind === "stop") return null;
    if (kind === "override") return { order: { name: payload.action, chosen: [] } };
    return { what: payload.correct ? "independent" : "wrong", ms: payload.latencyMs };
  },
};
