// What only a language game's results have: probes, learning nodes, and each trial with its cards.

import type { OpenRelease } from "../../../engine/content/release";
import { groupBy } from "../../../engine/lists";
import type {
  AssignmentScope,
  LearnerScope,
  PlaySessionScope,
  ResultRules,
} from "../../../engine/outcomes/measure";
import { pool } from "../../../engine/outcomes/observation";
import { BY_START, periodOf } from "../../../engine/outcomes/period";
import { aidsOf, canShowNode, resultOfTrial } from "../answers";
import { briefIn, exemplarsIn, picturesIn, stringsIn } from "../briefs";
import type { LanguageGame } from "../rules";
import type { TrialEvent } from "../schemas";
import { withoutTakenBack } from "../summary";
import { templateOf } from "../templates";
import { TEMPLATES } from "../templates/list";
import { teachingReport } from "./exports";
import type { LanguagePlay } from "./mastery";
import type { Probed, Taught } from "./observe";

const showingsIn = ({ observations }: LanguagePlay) =>
  observations.filter(({ novel }) => novel !== undefined) as Probed[];

/** What has been shown of a concept: its unfamiliar pictures, and its learning nodes. */
function coverage(release: OpenRelease, history: readonly LanguagePlay[]) {
  const brief = briefIn(release);
  const probes = history.flatMap(({ summary }) => summary.probes);
  const shown = new Set(probes.map(({ assetKey }) => assetKey));
  const credited = history
    .flatMap(({ counted, summary }) => (counted ? summary.nodes : []))
    .filter((node) => node.conceptKey === release.key);
  const asked = [
    ...brief.games.filter((game) => !templateOf(game).playsRoutine),
    ...TEMPLATES.filter((one) => "playsRoutine" in one).flatMap(({ name }) =>
      brief.routine.steps.map(({ node_key }) => ({ template: name, node_key })),
    ),
  ];
  return {
    key: release.key,
    probed: probes.some(({ conceptKey }) => conceptKey === release.key),
    unfamiliarLeft: exemplarsIn(brief, ["unfamiliar"]).filter((one) => !shown.has(one.asset_key))
      .length,
    nodes: brief.learning_nodes.map((key) => ({
      key,
      /** Whether any of the concept's games could show it. */
      assessable: asked.some((game) => game.node_key === key && canShowNode(game, key)),
      shown: credited.some((node) => node.nodeKey === key),
    })),
  };
}

async function ofLearner({ play, back, concepts, releasesOf }: LearnerScope<LanguageGame>) {
  const all = play.flatMap((one) =>
    showingsIn(one).map(({ repeat, chance, detail }) => ({
      ...one.mark,
      ...detail,
      chance,
      counted: one.counted,
      firstExposure: !repeat,
    })),
  );
  type Showing = (typeof all)[number];
  const periodWhere = (is: (showing: Showing) => boolean) =>
    periodOf(all.filter(is), back, BY_START);
  const first = all.filter(({ counted, firstExposure }) => counted && firstExposure);
  const repeats = periodWhere(({ counted, firstExposure }) => counted && !firstExposure);
  const notCounted = periodWhere(({ counted }) => !counted);

  const shown = [...first, ...repeats.items, ...notCounted.items];
  const releases = await releasesOf(shown.map(({ playSessionId }) => playSessionId));
  /** Newest first, each with its picture as it was in the release that was played. */
  const pictured = (showings: readonly Showing[]) =>
    showings.toReversed().map((showing) => {
      const release = releases
        .get(showing.playSessionId)
        ?.find(({ kind, key }) => kind === "concept" && key === showing.conceptKey);
      return { ...showing, picture: (release && picturesIn(release)[showing.assetKey]) ?? null };
    });
  return {
    /** All of the evidence of generalisation, which the pictures limit. */
    firstExposures: pictured(first),
    // A period of each kind of showing that is no evidence.
    repeats: { exposures: pictured(repeats.items), period: repeats.period },
    notCounted: { exposures: pictured(notCounted.items), period: notCounted.period },
    concepts: concepts.map((release) => coverage(release, play)),
  };
}

const ofAssignment = ({ shown }: AssignmentScope<LanguageGame>) => ({
  /** The level at the end of each play session. */
  levelHistory: shown.flatMap(({ mark, counted, summary: { levelAfter: level } }) =>
    counted && level !== null ? { ...mark, level } : [],
  ),
});

/** Redraws trials from their events and the releases that they were played from. */
function trialPainter({ play, releases, labels }: PlaySessionScope<LanguageGame>) {
  const concepts = releases.filter((release) => release.kind === "concept");
  const pictures = new Map(concepts.flatMap((one) => Object.entries(picturesIn(one))));
  const strings = new Map(releases.flatMap((one) => Object.entries(stringsIn(one, play.language))));
  const pictureOf = (assetKey: string | null) => (assetKey && pictures.get(assetKey)) ?? null;
  const labelOf = (conceptKey = "") => labels[conceptKey] ?? conceptKey;

  return (event: TrialEvent) => {
    const { payload, detail } = event;
    return {
      kind: event.kind,
      trial: detail.trial,
      attempt: payload.attempt,
      target: labelOf(payload.concept_key),
      instruction: strings.get(detail.instructionKey) ?? null,
      instructionForm: detail.instructionForm,
      aids: aidsOf(event),
      scene: pictureOf(detail.scene),
      reference: pictureOf(detail.reference),
      symbol: pictureOf(detail.symbol),
      cards: payload.choice_asset_keys.map((assetKey, index) => ({
        assetKey,
        label: labelOf(detail.choiceConcepts[index]),
        picture: pictureOf(assetKey),
        isTarget: index === payload.target_index,
        chosen: assetKey === payload.raw_response,
      })),
      outcome: resultOfTrial(event),
      promptLevel: payload.prompt_level,
      responseMode: payload.response_mode,
      latencyMs: payload.latency_ms,
      replays: detail.replays,
      level: payload.difficulty,
      levelAfter: detail.levelAfter,
      clinicianOverride: payload.clinician_override,
    };
  };
}

function ofPlaySession(scope: PlaySessionScope<LanguageGame>) {
  const { play, events } = scope;
  const paint = trialPainter(scope);
  const showings = showingsIn(play);
  const kept = withoutTakenBack(events).filter((event) => event.kind === "trial");
  const taught = play.observations.filter(({ choices }) => choices) as Taught[];
  return {
    levelAfter: play.summary.levelAfter,
    /** Its points, in the order in which their conditions were first met. */
    teaching: groupBy(taught, ({ condition }) => condition).map(({ items }) =>
      pool(items, () => teachingReport.total(items)),
    ),
    entries: events
      .filter((event) => event.kind === "trial" || event.kind === "override")
      .map((event) => {
        const { seq } = event;
        if (event.kind === "override") {
          return { seq, kind: event.kind, ...event.payload, ...event.detail };
        }
        const showing = showings[kept.indexOf(event)];
        return {
          seq,
          ...paint(event),
          /** The supporter took this entry back, so it counts toward nothing. */
          corrected: !kept.includes(event),
          /** Null outside probes. */
          firstExposure: showing ? !showing.repeat : null,
        };
      }),
  };
}

export type LanguageLearner = Awaited<ReturnType<typeof ofLearner>>;
export type LanguageAssignment = ReturnType<typeof ofAssignment>;
export type LanguagePlaySession = ReturnType<typeof ofPlaySession>;

export const languageResults: ResultRules<LanguageGame> = {
  ofLearner,
  ofAssignment,
  ofPlaySession,
};
