import type { Learner, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { stringsIn } from "@playpath/game-core/language";
import { type ActivityKey, OUTCOMES } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { fromJson } from "../../base/stored-json";
import { conceptLabels, currentReleases } from "../../content/releases";
import { observeAll } from "../../play/observations";
import { FIGURE_COLUMNS, IN_START_ORDER, isCounted } from "../../play/play-sessions";
import { programCalendar } from "./calendar";
import type { EvidenceInput, EvidenceScope } from "./inputs";
import { evidencePoints, homeAgainstSupervised, seriesOf } from "./series";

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

  const isWithin = (day: string) => day >= (from ?? day) && day <= (to ?? day);
  const isChosen = (play: { assignmentId: string | null }) =>
    !assignmentId || play.assignmentId === assignmentId;
  const played = rows.filter(
    (row) => isChosen(row) && isWithin(calendarDay(row.startedAt, timeZone)),
  );
  const counted = played.filter(isCounted);
  const observed = observeAll(rows, timeZone).filter((play) => play.counted && isWithin(play.day));
  const points = evidencePoints(observed.filter(isChosen));

  function isRightToLeft(language: string): boolean {
    const locale = find("locale", language);
    return locale !== undefined && stringsIn(locale, language)["locale.direction"] === "rtl";
  }
  const panels = [...OUTCOMES].map(([activity, { evidence }]) => {
    const play = observed.filter((one) => one.activity === activity);
    const assigned = chosen
      .filter((one) => one.activity === activity && one.removedAt === null)
      .map(({ settings }) => settings);
    const scope = { assigned, play, chosen: play.filter(isChosen), isRightToLeft };
    return [activity, evidence?.(scope)] as const;
  });

  const now = backendOf(actor).now();
  return {
    today: calendarDay(now, timeZone),
    assignments: assignments.map(({ id, activity, settings, removedAt }) => ({
      id,
      activity: activity as ActivityKey,
      settings: fromJson<object>(settings),
      removed: removedAt !== null,
    })),
    labels: conceptLabels(releases),
    playSessions: {
      counted: counted.length,
      notCounted: played.length - counted.length,
      pilot: counted.filter(({ pilot }) => pilot).length,
      dateUncertain: counted.filter(({ dateUncertain }) => dateUncertain).length,
      withGaps: counted.filter(({ missingEvents }) => missingEvents > 0).length,
    },
    series: seriesOf(points, back),
    company: homeAgainstSupervised(points),
    calendar: programCalendar(chosen, rows, { from, to, learner, now }),
    /** By activity, what its own panels show. */
    panels: Object.fromEntries(panels),
  };
}

export const readEvidence = (actor: StaffActor, { learnerId, ...scope }: EvidenceInput) =>
  readRecord(actor, { learnerId }, "evidence.read", (tx, learner) =>
    evidenceOf(tx, actor, learner, scope),
  );
