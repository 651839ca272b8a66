import type { Learner, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { type ConceptSettings, stringsIn } from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { fromJson } from "../../base/stored-json";
import { conceptLabel, currentReleases } from "../../content/releases";
import { FIGURE_COLUMNS, IN_START_ORDER, isCounted } from "../../play/counted";
import { programCalendar } from "./calendar";
import { homeAgainstSupervised } from "./company";
import { attributeErrorsIn, distractorsIn } from "./distractors";
import { masteryGrid } from "./grid";
import type { EvidenceInput, EvidenceScope } from "./inputs";
import { MASTERY } from "./mastery";
import { blocksIn, type ConceptPlay, conceptPlayIn } from "./play";
import { pointsIn } from "./points";
import { firstExposures, probesAgainstTeaching } from "./probes";
import { seriesOf } from "./series";
import { sideBias } from "./sides";

/** A learner's evidence, from summaries alone, for a caller that has already opened the record. */
export async function evidenceOf(
  tx: Transaction,
  actor: StaffActor,
  learner: Learner,
  { from, to, assignmentId, back = 0 }: EvidenceScope,
) {
  const { id: learnerId, timeZone } = learner;
  const assignments = await tx.assignment.findMany({
    where: { learnerId, OR: [{ removedAt: null }, { playSessions: { some: {} } }] },
    orderBy: { position: "asc" },
  });
  const chosen = assignments.filter(({ id }) => id === (assignmentId ?? id));
  if (assignmentId && chosen.length === 0) throw notFound("Assignment");
  const rows = await tx.playSession.findMany({
    where: { learnerId, assignmentId: { not: null } },
    select: FIGURE_COLUMNS,
    orderBy: IN_START_ORDER,
  });
  const { all: releases, find } = await currentReleases(tx, actor);

  const ever = rows.map((row) => ({ ...row, day: calendarDay(row.startedAt, timeZone) }));
  const inRange = ever.filter(({ day }) => day >= (from ?? day) && day <= (to ?? day));
  const isChosen = (play: (typeof ever)[number]) =>
    !assignmentId || play.assignmentId === assignmentId;
  const counted = inRange.filter(isChosen).filter(isCounted);
  const conceptPlay = conceptPlayIn(counted);
  const points = pointsIn(counted);

  const stillAssigned = chosen
    .filter(({ activity, removedAt }) => activity === concepts.key && removedAt === null)
    .map(({ settings }) => fromJson<ConceptSettings>(settings));
  const conceptKeys = [
    ...new Set(
      [...stillAssigned, ...conceptPlay.map(({ settings }) => settings)].flatMap(
        ({ targets }) => targets,
      ),
    ),
  ];
  // A concept's games are separate assignments, so choosing one of them only chooses its concepts.
  const everyGame = conceptPlayIn(inRange.filter(isCounted));
  const probes = firstExposures(conceptPlayIn(ever), everyGame).filter(({ conceptKey }) =>
    conceptKeys.includes(conceptKey),
  );
  function isMirrored({ language }: ConceptPlay): boolean {
    const locale = find("locale", language);
    return locale !== undefined && stringsIn(locale, language)["locale.direction"] === "rtl";
  }

  const now = backendOf(actor).now();
  return {
    today: calendarDay(now, timeZone),
    assignments: assignments.map(({ id, activity, settings, removedAt }) => ({
      id,
      activity: activity as ActivityKey,
      settings: fromJson<object>(settings),
      removed: removedAt !== null,
    })),
    labels: Object.fromEntries(
      releases.filter(({ kind }) => kind === "concept").map((one) => [one.key, conceptLabel(one)]),
    ),
    playSessions: {
      counted: counted.length,
      notCounted: inRange.filter(isChosen).length - counted.length,
      pilot: counted.filter(({ pilot }) => pilot).length,
      dateUncertain: counted.filter(({ dateUncertain }) => dateUncertain).length,
      withGaps: counted.filter(({ missingEvents }) => missingEvents > 0).length,
    },
    mastery: { rule: MASTERY, rows: masteryGrid(conceptKeys, everyGame, probes) },
    series: seriesOf(points, back),
    probes: probesAgainstTeaching(probes, blocksIn(everyGame)),
    sides: sideBias(conceptPlay, isMirrored),
    distractors: distractorsIn(blocksIn(conceptPlay)),
    attributeErrors: attributeErrorsIn(counted),
    company: homeAgainstSupervised(points),
    calendar: programCalendar(chosen, ever, { from, to, learner, now }),
  };
}

export const readEvidence = (actor: StaffActor, { learnerId, ...scope }: EvidenceInput) =>
  readRecord(actor, { learnerId }, "evidence.read", (tx, learner) =>
    evidenceOf(tx, actor, learner, scope),
  );
