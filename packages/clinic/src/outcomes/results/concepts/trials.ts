import type { OpenRelease } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import {
  actOf,
  aidsOf,
  type ConceptEvent,
  communicationIn,
  outcomeOf,
  picturesIn,
  stringsIn,
  type TrialEvent,
  withoutTakenBack,
} from "@playpath/game-core/language";
import type { StaffActor } from "../../../auth/actor";
import { readRecord } from "../../../auth/learner-scope";
import { notFound } from "../../../base/refusal";
import { fromJson } from "../../../base/stored-json";
import { conceptLabel } from "../../../content/releases";
import { openPlayed } from "../../../learners/own-content/private-releases";
import { FIGURE_COLUMNS, IN_START_ORDER } from "../../../play/counted";
import { describePlaySession } from "../../../play/description";
import { probeExposures } from "./probes";
import { sittingOf } from "./sitting";
import { teachingPoints } from "./teaching";

/** Redraws trials from their events and the releases that they were played from. */
function trialPainter(releases: readonly OpenRelease[], language: string) {
  const conceptReleases = releases.filter((release) => release.kind === "concept");
  const pictures = new Map(conceptReleases.flatMap((one) => Object.entries(picturesIn(one))));
  const strings = new Map(releases.flatMap((one) => Object.entries(stringsIn(one, language))));
  const labels = new Map(conceptReleases.map((one) => [one.key, conceptLabel(one)]));
  const pictureOf = (assetKey: string | null) => (assetKey && pictures.get(assetKey)) ?? null;
  const labelOf = (conceptKey = "") => labels.get(conceptKey) ?? conceptKey;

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
      outcome: detail.template === "natural_routine" ? actOf(event) : outcomeOf(event),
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

/** One play session, trial by trial. */
export const readConceptPlaySession = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "play_session.read", async (tx, learner) => {
    const scope = { learnerId: learner.id, activity: concepts.key };
    const play = await tx.playSession.findFirst({
      where: { ...scope, id: playSessionId },
      include: { events: { orderBy: { seq: "asc" }, omit: { inputs: true } } },
    });
    if (!play) throw notFound("Play session");
    const sitting = sittingOf(play);
    const releases = await openPlayed(tx, actor, learner.id, fromJson(play.manifest));
    const paint = trialPainter(releases, play.language);

    const probing = sitting.summary.probes.length > 0;
    const allPlay = probing
      ? await tx.playSession.findMany({
          where: scope,
          select: FIGURE_COLUMNS,
          orderBy: IN_START_ORDER,
        })
      : [];
    const exposures = probeExposures(allPlay.map(sittingOf)).filter(
      (exposure) => exposure.sitting.mark.playSessionId === playSessionId,
    );
    const events = play.events as unknown as (ConceptEvent & { seq: number })[];
    const trials = withoutTakenBack(events).filter((event) => event.kind === "trial");

    return {
      ...describePlaySession(play),
      settings: sitting.settings,
      language: play.language,
      seed: play.seed,
      levelAfter: sitting.summary.levelAfter,
      teaching: teachingPoints(sitting),
      use:
        sitting.summary.use.length > 0
          ? { ...sitting.mark, ...communicationIn(sitting.summary.use) }
          : null,
      entries: events
        .filter((event) => event.kind === "trial" || event.kind === "override")
        .map((event) =>
          event.kind === "override"
            ? { seq: event.seq, kind: event.kind, ...event.payload, ...event.detail }
            : {
                seq: event.seq,
                ...paint(event),
                /** The supporter took this entry back, so it counts toward nothing. */
                corrected: !trials.includes(event),
                /** Null outside probes. */
                firstExposure: exposures[trials.indexOf(event)]?.firstExposure ?? null,
              },
        ),
    };
  });
