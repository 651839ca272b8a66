import {
  createLearnerGroup,
  createTemplate,
  listColleagues,
  listTemplates,
  readCaseload,
  type StaffActor,
  shareLearners,
} from "@playpath/clinic";
import { CLASSES } from "./courses";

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
