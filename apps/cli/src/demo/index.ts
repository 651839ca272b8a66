import { createHmac } from "node:crypto";
import {
  addLearner,
  assign,
  confirmReceived,
  createClinic,
  listLearners,
  needsSetup,
  openService,
  pairDevice,
  programForDevice,
  readLink,
  readNeeds,
  type Service,
  type StaffActor,
  setAccessProfile,
  setSafeguards,
  signOut,
} from "@playpath/clinic";
import { DAY_MS, groupBy, guaranteed, openRandom, playPath } from "@playpath/game-core";
import { courseOf } from "./courses";
import {
  addSampleBoard,
  addSampleNote,
  arrangeCaseload,
  setSampleGoal,
  startSampleDraft,
} from "./extras";
import { type Clock, DAYS_OF_HISTORY, playHistory } from "./history";
import {
  CLINIC_NAME,
  SAMPLE_DISCIPLINES,
  SAMPLE_LEARNERS,
  SAMPLE_STAFF,
  type SampleLearner,
  signInAsSample,
} from "./sample-clinic";

const LAST_NAME = "(simulated)";
const NAME_WIDTH = 8;
const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

async function enrol(service: Service, clinician: StaffActor, sample: SampleLearner, clock: Clock) {
  const firstDay = new Date(Date.now() - DAYS_OF_HISTORY * DAY_MS);
  clock.now = firstDay.setHours(15, 30, 0, 0);
  const { firstName, avatar, language, access, safeguards } = sample;
  const { id: learnerId } = await addLearner(clinician, {
    firstName,
    lastName: LAST_NAME,
    reference: "",
    language,
    timeZone: TIME_ZONE,
    avatar,
  });
  const course = courseOf(sample.plays, sample.access.method);
  await assign(clinician, {
    learnerId,
    activity: sample.plays.activity,
    acknowledgePilot: true,
    plans: course.plans.map(({ settings, daysPerWeek }) => ({
      settings,
      instructions: "",
      timesPerDay: 1,
      daysPerWeek,
      dailyMaximum: 3,
    })),
  });
  await setSampleGoal(clinician, learnerId, sample);
  await setAccessProfile(clinician, learnerId, access);
  await addSampleBoard(clinician, learnerId, sample);
  if (safeguards) {
    const { versions } = await readNeeds(clinician, learnerId);
    await setSafeguards(clinician, { ...safeguards, learnerId, version: versions.safeguards });
  }

  const { token } = guaranteed((await readLink(clinician, learnerId)) ?? undefined, "a new link");
  const { credential } = await pairDevice(service.visitor("demo"), { token });
  const device = await service.device(credential);
  if (device?.kind !== "device") throw new Error("The sample learner's link did not open.");
  const random = openRandom(SAMPLE_LEARNERS.indexOf(sample) + 1);
  await playHistory(course, sample.attendance, { clinician, device, clock, random });
  clock.now = Date.now();
  await addSampleNote(clinician, learnerId, sample, clock);
  await confirmReceived(device, (await programForDevice(device)).fingerprint);
  return { id: learnerId };
}

/** Fills a new demo's database, and gives the lines that say how to get in. */
export async function prepareDemo(demo: { databaseUrl: string; secret: string; address: string }) {
  const clock: Clock = { now: Date.now() };
  const service = openService({ ...demo, now: () => new Date(clock.now) });
  const password = `demo-${createHmac("sha256", demo.secret).update("demo").digest("hex").slice(0, 8)}`;
  try {
    if (await needsSetup(service.operator)) {
      await createClinic(service.operator, {
        name: CLINIC_NAME,
        timeZone: TIME_ZONE,
        simulated: true,
        staff: SAMPLE_STAFF.map((member) => ({
          ...member,
          password,
          disciplines: SAMPLE_DISCIPLINES[member.email],
        })),
      });
    }

    const links: string[] = [];
    for (const { key: email, items } of groupBy(SAMPLE_LEARNERS, (sample) => sample.clinician)) {
      const clinician = await signInAsSample(service, email, password);
      if (!clinician) {
        links.push(`  The account ${email} has been changed, so its learners are not listed.`);
        continue;
      }
      const caseload = await listLearners(clinician, { withArchived: true });
      const isNew = !caseload.some((learner) =>
        items.some((one) => one.firstName === learner.firstName),
      );
      for (const sample of items) {
        const { id } =
          caseload.find((learner) => learner.firstName === sample.firstName) ??
          (await enrol(service, clinician, sample, clock));
        const link = await readLink(clinician, id);
        const way = link
          ? `${new URL(playPath(link.token), demo.address)}  code ${link.code}`
          : "revoked";
        links.push(
          `  ${sample.firstName.padEnd(NAME_WIDTH)}${sample.shows}`,
          `  ${" ".repeat(NAME_WIDTH)}${way}`,
        );
      }
      if (isNew) await arrangeCaseload(clinician);
      if (isNew && clinician.isAdmin) await startSampleDraft(clinician);
      await signOut(clinician);
    }

    return [
      "This is a sample clinic. Its people and results are simulated.",
      `Sign-ins (password: ${password}):`,
      ...SAMPLE_STAFF.map(({ email, isAdmin, isClinician }) => {
        const roles = [isAdmin && "admin", isClinician && "clinician"].filter(Boolean);
        return `  ${email.padEnd(23)}${roles.join(" and ")}`;
      }),
      "Learner links:",
      ...links,
    ];
  } finally {
    await service.close();
  }
}
