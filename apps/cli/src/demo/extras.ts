import { randomUUID } from "node:crypto";
import {
  createLearnerGroup,
  createTemplate,
  importOwnBoard,
  listColleagues,
  listTemplates,
  readCaseload,
  readProgram,
  type StaffActor,
  saveNote,
  setGoal,
  shareLearners,
  startConcept,
} from "@playpath/clinic";
import { defaultCriterion, measuresFor } from "@playpath/clinic/inputs";
import { DAY_MS, guaranteed } from "@playpath/game-core";
import { CLASSES } from "./courses";
import type { Clock } from "./history";
import type { SampleLearner } from "./sample-clinic";

const DAYS_LEFT = 49;

/** Before any play, so that the history begins with its baseline. */
export async function setSampleGoal(
  clinician: StaffActor,
  learnerId: string,
  sample: SampleLearner,
) {
  if (!sample.goal) return;
  const program = await readProgram(clinician, learnerId);
  const assignment = guaranteed(program[sample.goal.game], "the goal's game");
  const measure = guaranteed(measuresFor(assignment)[0], "a measure");
  await setGoal(clinician, {
    assignmentId: assignment.id,
    measure,
    criterion: {
      ...defaultCriterion(measure, assignment.settings, null),
      ...sample.goal.criterion,
    },
    targetDate: new Date(Date.now() + DAYS_LEFT * DAY_MS).toISOString().slice(0, 10),
  });
}

const DAYS_AGO = 7;

/** Dated a week back, so that the draft of the next visit note has play to tell of. */
export async function addSampleNote(
  clinician: StaffActor,
  learnerId: string,
  { shows }: SampleLearner,
  clock: Clock,
): Promise<void> {
  const { now } = clock;
  clock.now = now - DAYS_AGO * DAY_MS;
  const text = `Simulated note: no clinician wrote this.\nWhat this sample learner shows: ${shows}.`;
  await saveNote(clinician, {
    learnerId,
    noteId: randomUUID(),
    basedOn: 0,
    text,
    withdrawn: false,
  });
  clock.now = now;
}

const ROWS = [
  { colour: "#4d9de0", words: ["milk", "juice", "water", "tea"] },
  { colour: "#e1a02c", words: ["apple", "banana", null, "dog"] },
  { colour: "#3bb273", words: ["ball", "car", "kite", null] },
  { colour: "#b07cc6", words: ["hat", "shoe", "teddy", "more"] },
];

/** Gives a sample learner who answers by AAC a small board of written words. */
export async function addSampleBoard(
  clinician: StaffActor,
  learnerId: string,
  sample: SampleLearner,
) {
  if (sample.access.method !== "aac") return;
  const board = {
    format: "open-board-0.1",
    name: "Sample board (simulated)",
    locale: "en",
    buttons: ROWS.flatMap(({ colour, words }) =>
      words.flatMap((id) => (id ? { id, label: id, background_color: colour } : [])),
    ),
    grid: { order: ROWS.map(({ words }) => words) },
  };
  await importOwnBoard(clinician, learnerId, Buffer.from(JSON.stringify(board)));
}

/** A concept that awaits its photographs, so that the studio opens on something to finish. */
export const startSampleDraft = (admin: StaffActor) =>
  startConcept(admin, { name: "Spoon", category: "Kitchen" });

/** Sorts a new sample caseload into groups, makes a template from each, and shares one learner. */
export async function arrangeCaseload(clinician: StaffActor): Promise<void> {
  const { learners } = await readCaseload(clinician);
  const own = learners.filter(({ sharedWithMe }) => !sharedWithMe);
  const templates = new Set((await listTemplates(clinician)).map(({ name }) => name));
  for (const [activity, label] of Object.entries(CLASSES)) {
    const members = own.filter(({ activities }) => activities[0] === activity).map(({ id }) => id);
    const [fromLearnerId] = members;
    if (!fromLearnerId) continue;
    await createLearnerGroup(clinician, label, members);
    const name = `${label} (sample)`;
    if (!templates.has(name)) await createTemplate(clinician, { name, fromLearnerId });
  }
  const [[colleague], [learner]] = [await listColleagues(clinician), own];
  if (colleague && learner) await shareLearners(clinician, [learner.id], colleague.id);
}
