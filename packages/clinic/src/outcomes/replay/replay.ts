import type { Event, PlaySession } from "@playpath/db";
import {
  type Activity,
  type OpenRelease,
  type Progress,
  type ReleaseRef,
  startRun,
} from "@playpath/game-core";
import { ACTIVITIES } from "@playpath/game-core/schemas";
import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import { GROUP_ACTIVITY } from "@playpath/game-core/set/online";
import type { StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { eventOf, fromJson } from "../../base/stored-json";
import { conceptLabel } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { accessProfileOf } from "../../learners/needs";
import { openPlayed } from "../../learners/own-content/private-releases";
import { contentInPlay } from "../../play/content-in-play";
import { describePlaySession } from "../../play/description";
import { isAnswer, type StoredEvent } from "./frame";
import { framesFromRecord } from "./from-record";
import { rerun } from "./rerun";
import { SCREENPLAYS } from "./screenplays";

/** Why some or all of a replay is drawn from the stored events, rather than played again. */
export type Shortfall = "group" | "content" | "rules" | "missing" | "disagrees";

const storedEventOf = (row: Event): StoredEvent => ({
  ...eventOf<StoredEvent>(row),
  playSessionId: row.playSessionId,
  seq: row.seq,
  deviceTime: row.deviceTime.toISOString(),
  inputs: fromJson(row.inputs),
});

/** Group play is drawn on the table of a learner's own SET. */
function stageOf(play: PlaySession) {
  const { activity, settings } = describePlaySession(play);
  if (activity !== GROUP_ACTIVITY) return { activity, settings };
  const { timeLimitMs } = fromJson<{ timeLimitMs: number | null }>(play.settings);
  return { activity: "set" as const, settings: { ...DEFAULT_SET_SETTINGS, timeLimitMs } };
}

function replayOf(play: PlaySession, stored: StoredEvent[], releases: readonly OpenRelease[]) {
  const { id, seed, language } = play;
  const { startedAt, activity: recorded } = describePlaySession(play);
  const { activity, settings } = stageOf(play);
  const rules: Activity = ACTIVITIES[activity].rules;
  const screenplay = SCREENPLAYS[recorded];
  const loaded = contentInPlay({ activity, language, settings }, releases);
  const progress = { ...rules.initialProgress, ...fromJson<Progress>(play.startProgress) };
  const run =
    loaded && startRun(rules, { id, seed, settings, progress, startedAt }, loaded.content);

  function obstacle(): Shortfall | null {
    if (!run) return "content";
    if (recorded === GROUP_ACTIVITY) return "group";
    return play.rulesVersion === rules.rulesVersion ? null : "rules";
  }
  const { frames, borneOut } =
    run && !obstacle() ? rerun(rules, screenplay, run, stored) : { frames: [], borneOut: 0 };
  const firstInput = stored.find(({ seq }) => seq === 0)?.inputs[0];
  const stills = framesFromRecord(screenplay, {
    stored,
    from: borneOut,
    after: frames.at(-1),
    opening: run && rules.view(run.state, "learner"),
    began: firstInput?.wall ?? +play.deviceStartedAt,
  });
  const cut: Shortfall = play.missingEvents > 0 ? "missing" : "disagrees";
  const shortfall = obstacle() ?? (borneOut < stored.length ? cut : null);
  return { screen: activity, loaded, frames: [...frames, ...stills], shortfall };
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
  const stored = play.events.map(storedEventOf);
  const playSession = describePlaySession(play);
  const kept = new Set(SCREENPLAYS[playSession.activity].standing?.(stored) ?? stored);
  return {
    learner: describeLearner(learner),
    playSession,
    /** Today's. No play session records the profile or the size of the screen. */
    profile: accessProfileOf(learner),
    ...replayOf(play, stored, releases),
    answers: stored.filter(isAnswer).map((event) => {
      const { seq, kind, payload, detail } = event;
      return { seq, kind, payload, detail, takenBack: !kept.has(event) };
    }),
    labels: Object.fromEntries(
      releases.filter(({ kind }) => kind === "concept").map((one) => [one.key, conceptLabel(one)]),
    ),
  };
}
