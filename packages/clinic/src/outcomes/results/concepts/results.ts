import type { Transaction } from "@playpath/db";
import { groupBy, type OpenRelease, type ReleaseRef } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import {
  briefIn,
  type ConceptProgress,
  type ConceptSettings,
  canShowNode,
  communicationIn,
  exemplarsIn,
  picturesIn,
  teaches,
  topLevel,
} from "@playpath/game-core/language";
import type { StaffActor } from "../../../auth/actor";
import { readRecord } from "../../../auth/learner-scope";
import { fromJson } from "../../../base/stored-json";
import { conceptLabel, currentReleases } from "../../../content/releases";
import { openPlayed } from "../../../learners/own-content/private-releases";
import { playOf } from "../../../play/history";
import { BY_START, periodOf } from "../period";
import { probeExposures } from "./probes";
import { type Sitting, sittingOf } from "./sitting";
import { teachingSeries } from "./teaching";

function coverage(release: OpenRelease, sittings: readonly Sitting[]) {
  const brief = briefIn(release);
  const shown = sittings.flatMap(({ summary }) => summary.probes.map((probe) => probe.assetKey));
  const credited = sittings
    .flatMap(({ counted, summary }) => (counted ? summary.nodes : []))
    .filter((node) => node.conceptKey === release.key);
  const asked = [
    ...brief.games.filter(({ template }) => template !== "natural_routine"),
    ...brief.routine.steps.map(({ node_key }) => ({
      template: "natural_routine" as const,
      node_key,
    })),
  ];
  return {
    key: release.key,
    label: conceptLabel(release),
    probed: sittings.some(({ summary }) =>
      summary.probes.some(({ conceptKey }) => conceptKey === release.key),
    ),
    unfamiliarLeft: exemplarsIn(brief, ["unfamiliar"]).filter(
      (exemplar) => !shown.includes(exemplar.asset_key),
    ).length,
    nodes: brief.learning_nodes.map((key) => ({
      key,
      /** Whether any of the concept's games could show it. */
      assessable: asked.some(
        ({ template, node_key }) => node_key === key && canShowNode({ template }, key),
      ),
      shown: credited.some((node) => node.nodeKey === key),
    })),
  };
}

const startOf = ({ mark }: Sitting) => mark.startedAt;

/** All of the evidence, which the pictures limit, and a period of each kind of showing that is none. */
function exposuresIn(sittings: readonly Sitting[], back: number) {
  const all = probeExposures(sittings);
  const periodWhere = (is: (exposure: (typeof all)[number]) => boolean) =>
    periodOf(all.filter(is), back, { startOf: ({ sitting }) => startOf(sitting) });
  const repeats = periodWhere(({ sitting, firstExposure }) => sitting.counted && !firstExposure);
  const notCounted = periodWhere(({ sitting }) => !sitting.counted);
  const inPeriod = new Set([...repeats.items, ...notCounted.items]);
  return {
    shown: all.filter((one) => inPeriod.has(one) || (one.sitting.counted && one.firstExposure)),
    periods: { repeats: repeats.period, notCounted: notCounted.period },
  };
}

/** Each probe, with the picture as it was in the release that was played. */
async function probesShown(
  tx: Transaction,
  actor: StaffActor,
  learnerId: string,
  exposures: ReturnType<typeof probeExposures>,
) {
  if (exposures.length === 0) return [];
  const probing = await tx.playSession.findMany({
    where: { id: { in: [...new Set(exposures.map(({ sitting }) => sitting.mark.playSessionId))] } },
    select: { id: true, manifest: true },
  });
  const manifests = new Map(probing.map((row) => [row.id, fromJson<ReleaseRef[]>(row.manifest)]));
  const probed = groupBy([...manifests.values()].flat(), (ref) => ref).map(({ key }) => key);
  const releases = await openPlayed(tx, actor, learnerId, probed);
  return exposures.map(({ sitting, ...probe }) => {
    const ref = manifests
      .get(sitting.mark.playSessionId)
      ?.find(({ kind, key }) => kind === "concept" && key === probe.conceptKey);
    const release = releases.find(({ checksum }) => checksum === ref?.checksum);
    const picture = (release && picturesIn(release)[probe.assetKey]) ?? null;
    return { ...sitting.mark, ...probe, counted: sitting.counted, picture };
  });
}

/** A learner's concept figures, from summaries alone. Teaching, Use and probes stay apart. */
export const readConceptResults = (actor: StaffActor, learnerId: string, back = 0) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const where = { learnerId, activity: concepts.key };
    const [play, assigned, { find }] = await Promise.all([
      playOf(tx, learner, concepts.key),
      tx.assignment.findMany({ where, orderBy: { position: "asc" } }),
      currentReleases(tx, actor),
    ]);
    const sittings = play.map(sittingOf);
    const assignments = assigned
      .map((row) => ({
        about: {
          assignmentId: row.id,
          settings: fromJson<ConceptSettings>(row.settings),
          removed: row.removedAt !== null,
        },
        level: fromJson<ConceptProgress>(row.progress).level,
        counted: sittings.filter(({ counted, assignmentId }) => counted && assignmentId === row.id),
      }))
      .filter(({ about, counted }) => !about.removed || counted.length > 0);

    const targets = new Set(
      [...assignments.map(({ about }) => about), ...sittings].flatMap(
        ({ settings }) => settings.targets,
      ),
    );
    const exposures = exposuresIn(sittings, back);
    return {
      teaching: assignments
        .filter(({ about }) => teaches(about.settings))
        .map(({ about, level, counted }) => {
          const isPoint = ({ summary }: Sitting) => summary.teaching.length > 0;
          const { items, period } = periodOf(counted, back, { startOf, isPoint });
          return {
            ...about,
            ...teachingSeries(items),
            period,
            level,
            topLevel: topLevel(about.settings),
          };
        }),
      use: assignments
        .filter(({ about }) => about.settings.template === "natural_routine")
        .map(({ about, counted }) => {
          const all = counted
            .map(({ mark, summary }) => ({ ...mark, ...communicationIn(summary.use) }))
            .filter((point) => point.opportunities > 0);
          const { items: points, period } = periodOf(all, back, BY_START);
          return { ...about, points, period };
        }),
      probes: await probesShown(tx, actor, learnerId, exposures.shown),
      probePeriods: exposures.periods,
      concepts: [...targets].flatMap((key) => {
        const release = find("concept", key);
        return release ? [coverage(release, sittings)] : [];
      }),
    };
  });
