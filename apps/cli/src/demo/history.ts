import {
  type DeviceActor,
  readProgram,
  recordUpload,
  reviseAssignment,
  type StaffActor,
  simulateSitting,
} from "@playpath/clinic";
import { type AccessMethod, MAX_SEED, type Random } from "@playpath/game-core";
import {
  type ConceptSettings,
  type Concepts,
  concepts,
  type ResponseMode,
} from "@playpath/game-core/concepts";
import { conceptLearner, type SimulatedLearner } from "@playpath/game-core/simulation";
import type { SampleLearner } from "./sample-clinic";

export const DAYS_OF_HISTORY = 35;
export const DAY_MS = 24 * 60 * 60 * 1000;

const HARDER_BY_LEVEL = 0.09;
const TRIALS_BEFORE_DISTRESS = 4;
const BETWEEN_SITTINGS_MS = 60_000;

/** Probes come once teaching has had time to work. */
const PROBE_DAYS = [DAYS_OF_HISTORY - 8, DAYS_OF_HISTORY - 1];

const MODE_OF: Record<AccessMethod, ResponseMode> = {
  direct: "touch",
  auto_scan: "switch",
  step_scan: "switch",
  dwell: "eye_gaze",
  aac: "aac",
  supporter: "pointing",
};

export interface Clock {
  now: number;
}

function learnerOn(day: number, sample: SampleLearner): SimulatedLearner<Concepts> {
  const [first, last] = sample.knows;
  const knowledge = first + ((last - first) * day) / (DAYS_OF_HISTORY - 1);
  const play = conceptLearner(({ level, trial }) => {
    const knows = Math.max(0, knowledge - HARDER_BY_LEVEL * (level - 1) * (1 - knowledge));
    return {
      silent: (1 - knows) * sample.silent,
      waitsForPrompt: (1 - knows) * sample.waits,
      rightAlone: knows + (1 - knows) / (trial?.cards.length ?? 1),
      rightWithPrompt: 0.75,
    };
  }, MODE_OF[sample.access.method]);
  const upset = sample.endsInDistress && day === DAYS_OF_HISTORY - 1;
  return (view, random) =>
    upset &&
    view.template !== "natural_routine" &&
    view.trial &&
    view.trialsDone >= TRIALS_BEFORE_DISTRESS
      ? { afterMs: 1_000, input: { type: "stop", reason: "distress" } }
      : play(view, random);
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
export async function playHistory(sample: SampleLearner, setting: Setting): Promise<void> {
  const { clinician, device, clock, random } = setting;
  const firstDay = clock.now;
  const program = await readProgram(clinician, device.learnerId);

  for (let day = 0; day < DAYS_OF_HISTORY && sample.attendance > 0; day++) {
    clock.now = firstDay + day * DAY_MS + Math.round(random.next() * 90) * 60_000;
    if (sample.laterSettings && day === Math.floor(DAYS_OF_HISTORY / 2)) {
      await reviseFirstAssignment(setting, sample.laterSettings);
    }
    const atClinic = PROBE_DAYS.includes(day);
    if (!atClinic && random.next() >= sample.attendance) continue;

    for (const { id, settings } of program) {
      if ((settings as ConceptSettings).template === "probe" && !atClinic) continue;
      const sitting = await simulateSitting(device, {
        activity: concepts,
        assignmentId: id,
        learner: learnerOn(day, sample),
        seed: Math.floor(random.next() * MAX_SEED),
        company: atClinic ? "clinician" : "supporter",
      });
      const ending = sitting.events.at(-1);
      clock.now = Date.parse(ending?.deviceTime ?? sitting.playSession.startedAt);
      await recordUpload(device, { ...sitting, sentAt: new Date(clock.now).toISOString() });
      if (ending?.kind === "stop" && ending.payload.stop_reason === "distress") break;
      clock.now += BETWEEN_SITTINGS_MS;
    }
  }
}
