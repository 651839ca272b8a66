import type { Event, PlaySession } from "@playpath/db";
import type { RecordedEvent } from "@playpath/game-core";
import {
  logEntryOf,
  type OpenRelease,
  type Progress,
  type ReleaseRef,
  startRun,
} from "@playpath/game-core";
import { type ActivityKey, outcomesOf, RECORDED } from "@playpath/game-core/schemas";
import type { StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { contractOf } from "../../base/activities";
import { eventOf, fromJson } from "../../base/stored-json";
import { conceptLabel } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { accessProfileOf } from "../../learners/needs";
import { openPlayed } from "../../learners/own-content/private-releases";
import { contentInPlay } from "../../play/content-in-play";
import { asPlayed, observationsOf } from "../../play/observations";
import { describePlaySession } from "../../play/play-sessions";
import type { ReplaySource } from "./frames";
import { framesFromRecord, rerun } from "./frames";

/** Why some or all of a replay is drawn from the stored events, rather than played again. */
export type Shortfall = "group" | "content" | "rules" | "missing" | "disagrees";

const storedEventOf = (row: Event): RecordedEvent => ({
  ...eventOf<RecordedEvent>(row),
  playSessionId: row.playSessionId,
  seq: row.seq,
  deviceTime: row.deviceTime.toISOString(),
  inputs: fromJson(row.inputs),
});

function replayOf(play: PlaySession, stored: RecordedEvent[], releases: readonly OpenRelease[]) {
  const { id, seed, language } = play;
  const { startedAt, ...played } = describePlaySession(play);
  const recorded = RECORDED[played.activity];
  const group = "drawnAs" in recorded ? recorded : null;
  const drawn = group?.drawnAs(played.settings) ?? played;
  const [activity, settings] = [drawn.activity as ActivityKey, drawn.settings];
  const { rules } = contractOf(drawn);
  const trials = outcomesOf(play).trials(stored, asPlayed(play), observationsOf(play, new Map()));
  const answers = trials.map(({ event, cells }) => {
    const { seq, kind, payload, detail } = event as RecordedEvent;
    return { seq, kind, payload, detail, takenBack: cells.taken_back === true };
  });
  const answered = new Set(answers.map(({ seq }) => seq));
  const source: ReplaySource = {
    ...recorded.replay,
    isAnswer: ({ seq }) => answered.has(seq),
    linesIn(event) {
      const line = group ? group.line(event) : logEntryOf(rules, event);
      if (line) return [line];
      return event.kind === "stop" ? [{ what: "ended" }] : [];
    },
  };
  const loaded = contentInPlay({ activity, language, settings }, releases);
  const progress = { ...rules.initialProgress, ...fromJson<Progress>(play.startProgress) };
  const run =
    loaded && startRun(rules, { id, seed, settings, progress, startedAt }, loaded.content);

  function obstacle(): Shortfall | null {
    if (!run) return "content";
    if (group) return "group";
    return play.rulesVersion === rules.rulesVersion ? null : "rules";
  }
  const { frames, confirmed } =
    run && !obstacle() ? rerun(rules, source, run, stored) : { frames: [], confirmed: 0 };
  const firstInput = stored.find(({ seq }) => seq === 0)?.inputs[0];
  const stills = framesFromRecord(source, {
    stored,
    from: confirmed,
    after: frames.at(-1),
    opening: run && rules.view(run.state, "learner"),
    began: firstInput?.wall ?? +play.deviceStartedAt,
  });
  const cut: Shortfall = play.missingEvents > 0 ? "missing" : "disagrees";
  const shortfall = obstacle() ?? (confirmed < stored.length ? cut : null);
  return { screen: activity, loaded, frames: [...frames, ...stills], shortfall, answers };
}

/**
 * A play session, screen by screen. The stored events are the record: the rules only fill in what
 * lay between them, and only for as long as they write those same events again.
 */
export async function readReplay(actor: StaffActor, playSessionId: string) {
  const { learner, play, releases } = await readRecord(
    actor,
    { playSessionId },
    "play_session.replayed",
    async (tx, learner) => {
      const play = await tx.playSession.findUniqueOrThrow({
        where: { id: playSessionId },
        include: { events: { orderBy: { seq: "asc" } } },
      });
      const manifest = fromJson<ReleaseRef[]>(play.manifest);
      return { learner, play, releases: await openPlayed(tx, actor, learner.id, manifest) };
    },
  );
  return {
    learner: describeLearner(learner),
    playSession: describePlaySession(play),
    /** Today's. No play session records the profile or the size of the screen. */
    profile: accessProfileOf(learner),
    ...replayOf(play, play.events.map(storedEventOf), releases),
    labels: Object.fromEntries(
      releases.filter(({ kind }) => kind === "concept").map((one) => [one.key, conceptLabel(one)]),
    ),
  };
}
