import {
  type Activity,
  type ActivityTypes,
  DAY_MS,
  MAX_SEED,
  openRandom,
  type Phase,
  subjectOf,
} from "@playpath/game-core";
import { type SimulatedLearner, simulatePlay } from "@playpath/game-core/simulation";
import { type GoalDefinition, isMastered } from "./definition";
import { goalPlayOf } from "./derive";
import { effectOf } from "./effect";
import { flagsOf } from "./flags";
import { foldGoal, type GoalRecord } from "./fold";
import type { MeasuredPlay } from "./points";
import { measuredPlay } from "./record";

interface GoalSimulation<T extends ActivityTypes> {
  readonly activity: Activity<T>;
  readonly settings: T["settings"] & object;
  readonly content: T["content"];
  readonly goal: GoalDefinition;
  /** Who plays a play session of this phase. */
  learnerIn(phase: Phase): SimulatedLearner<T>;
  /** How many follow the baseline. */
  readonly days: number;
}

/** One play session a day with a clinician, each dealt as the server would deal it. */
export function simulateGoal<T extends ActivityTypes>(simulation: GoalSimulation<T>, seed: number) {
  const { activity, content, goal, learnerIn, days } = simulation;
  const { targets = [] } = subjectOf(simulation.settings);
  const random = openRandom(seed);
  const sessions: MeasuredPlay[] = [];
  const played = [];
  const record: GoalRecord = {
    setAt: 0,
    sessions,
    probes: [],
    decisions: [],
    earlier: [],
    targets,
  };
  let [progress, course] = [activity.initialProgress, foldGoal(goal, record)];

  for (let day = 0; day < goal.criterion.baselineSessions + days; day += 1) {
    const settings = {
      ...simulation.settings,
      goal: goalPlayOf(course.phase, goal.criterion.level, 0),
    };
    const [id, startedAt] = [`${day}`, new Date(day * DAY_MS)];
    const start = {
      id,
      seed: Math.floor(random.next() * MAX_SEED),
      settings,
      progress,
      startedAt: startedAt.toISOString(),
    };
    const events = [...simulatePlay(activity, start, content, learnerIn(course.phase))];
    const summary = activity.summarise(events);
    const play = {
      id,
      activity: activity.key,
      startProgress: progress,
      startedAt,
      dateUncertain: false,
      company: "clinician",
      pilot: false,
      settings,
    };
    played.push({ ...play, events });
    sessions.push(...measuredPlay(goal, { ...play, summary }, "UTC"));
    progress = activity.advance(progress, summary);
    course = foldGoal(goal, record);
  }
  return {
    played,
    mastered: isMastered(course.phase),
    flags: flagsOf(goal, course),
    effect: effectOf(course),
  };
}
