import {
  type DeviceActor,
  readProgram,
  recordUpload,
  reviseAssignment,
  type StaffActor,
  simulateSitting,
} from "@playpath/clinic";
import {
  type Activity,
  type ActivityTypes,
  DAY_MS,
  MAX_SEED,
  type Random,
} from "@playpath/game-core";
import type { SimulatedLearner } from "@playpath/game-core/simulation";

export const DAYS_OF_HISTORY = 35;

const BETWEEN_SITTINGS_MS = 60_000;

/** Late, so that teaching has had time to work before a probe. */
const CLINIC_DAYS = [DAYS_OF_HISTORY - 8, DAYS_OF_HISTORY - 1];

export interface Clock {
  now: number;
}

/** A sample learner's program, and how they play it from day to day. */
export interface Course<T extends ActivityTypes = ActivityTypes> {
  readonly rules: Activity<T>;
  readonly plans: readonly {
    settings: T["settings"];
    daysPerWeek: number;
    onlyAtClinic?: boolean;
  }[];
  /** Applied to the first assignment halfway. */
  readonly laterSettings?: object | undefined;
  learnerOn(day: number, random: Random): SimulatedLearner<T>;
}

interface Setting {
  readonly clinician: StaffActor;
  readonly device: DeviceActor;
  readonly clock: Clock;
  readonly random: Random;
}

async function reviseFirstAssignment({ clinician, device }: Setting, change: object) {
  const [assignment] = await readProgram(clinician, device.learnerId);
  if (!assignment) return;
  await reviseAssignment(clinician, {
    assignmentId: assignment.id,
    revision: assignment.revision,
    plan: { ...assignment, settings: { ...assignment.settings, ...change } },
    acknowledgePilot: true,
  });
}

/** Plays weeks of the learner's program on the real rules, and uploads it as a device would. */
export async function playHistory(
  course: Course,
  attendance: number,
  setting: Setting,
): Promise<void> {
  const { clinician, device, clock, random } = setting;
  const firstDay = clock.now;
  const program = await readProgram(clinician, device.learnerId);

  for (let day = 0; day < DAYS_OF_HISTORY && attendance > 0; day++) {
    clock.now = firstDay + day * DAY_MS + Math.round(random.next() * 90) * 60_000;
    if (course.laterSettings && day === Math.floor(DAYS_OF_HISTORY / 2)) {
      await reviseFirstAssignment(setting, course.laterSettings);
    }
    const atClinic = CLINIC_DAYS.includes(day);
    if (!atClinic && random.next() >= attendance) continue;

    for (const [index, { id }] of program.entries()) {
      if (course.plans[index]?.onlyAtClinic && !atClinic) continue;
      const isWaiting =
        atClinic && (await readProgram(clinician, device.learnerId))[index]?.waitsForTeaching;
      if (isWaiting) continue;
      const sitting = await simulateSitting(device, {
        activity: course.rules,
        assignmentId: id,
        learner: course.learnerOn(day, random),
        seed: Math.floor(random.next() * MAX_SEED),
        company: atClinic ? "clinician" : "supporter",
      });
      const ending = sitting.events.at(-1);
      clock.now = Date.parse(ending?.deviceTime ?? sitting.playSession.startedAt);
      await recordUpload(device, { ...sitting, sentAt: new Date(clock.now).toISOString() });
      if (course.rules.summarise(sitting.events).stopReason === "distress") break;
      clock.now += BETWEEN_SITTINGS_MS;
    }
  }
}
