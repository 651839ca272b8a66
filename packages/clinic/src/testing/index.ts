import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { createTestDatabase } from "@playpath/db/testing";
import { guaranteed } from "@playpath/game-core";
import {
  type ConceptSettings,
  type Concepts,
  concepts,
  defaultSettings,
} from "@playpath/game-core/concepts";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import type { StaffActor } from "../access/actor";
import { importContent } from "../content/import";
import type { LearnerInput } from "../inputs";
import { addLearner } from "../learners/learners";
import { pairDevice } from "../links/devices";
import { readLink } from "../links/links";
import { assign } from "../programs/assignments";
import { type SimulatedSitting, simulateSitting } from "../recording/simulated-device";
import { recordUpload } from "../recording/uploads";
import { openService } from "../service";
import { createClinic } from "../staff/clinics";
import { signIn } from "../staff/sign-ins";

export const SHIPPED_CONTENT = fileURLToPath(new URL("../../../../content", import.meta.url));
export const PASSWORD = "a test password";

export const LEARNER: LearnerInput = {
  firstName: "Test",
  lastName: "Learner",
  reference: "",
  language: "en",
  timeZone: "Europe/London",
  avatar: "leaf",
};

export const planFor = (settings: Partial<ConceptSettings> = {}) => ({
  settings: { ...defaultSettings("discrimination", ["milk"]), ...settings },
  instructions: "",
  timesPerDay: 1,
  daysPerWeek: 5,
  dailyMaximum: 3,
});

type Sitting = Partial<SimulatedSitting<Concepts>> & { ability?: keyof typeof ABILITIES };

/** A real database with the shipped content, and a clock that moves only when it is told to. */
export async function openTestWorld(options: { setupToken?: string } = {}) {
  const database = await createTestDatabase();
  const clock = { now: Date.now() };
  const connection = { databaseUrl: database.url, secret: "a test secret" };
  const service = openService({ ...connection, ...options, now: () => new Date(clock.now) });
  const visitor = service.visitor("test");
  await importContent(service.operator, SHIPPED_CONTENT);

  /** A clinic with two clinicians, and an admin who is not one. */
  async function addClinic() {
    const member = (isClinician: boolean) => ({
      name: "Test Staff",
      email: `${randomUUID()}@example.org`,
      password: PASSWORD,
      isAdmin: !isClinician,
      isClinician,
    });
    const staff = [member(true), member(true), member(false)] as const;
    await createClinic(service.operator, { name: "Test", timeZone: "UTC", simulated: true, staff });
    return {
      email: staff[0].email,
      clinician: await signIn(visitor, staff[0]),
      colleague: await signIn(visitor, staff[1]),
      admin: await signIn(visitor, staff[2]),
    };
  }

  /** A learner with one assignment and a paired device. */
  async function enrol(clinician: StaffActor, settings?: Partial<ConceptSettings>) {
    const { id: learnerId } = await addLearner(clinician, LEARNER);
    const plans = [planFor(settings)];
    const ids = await assign(clinician, {
      learnerId,
      activity: "concepts",
      plans,
      acknowledgePilot: true,
    });
    const assignmentId = guaranteed(ids[0], "an assignment");
    const link = guaranteed((await readLink(clinician, learnerId)) ?? undefined, "a link");
    const { credential } = await pairDevice(visitor, { token: link.token });
    const device = await service.device(credential);
    if (device?.kind !== "device") throw new Error("The device did not pair.");

    /** Plays, without uploading. An hour then passes. */
    const play = async ({ ability = "mastered", ...sitting }: Sitting = {}) => {
      const learner = conceptLearner(() => ABILITIES[ability]);
      const defaults = { activity: concepts, assignmentId, learner, seed: 1 };
      const played = await simulateSitting(device, { ...defaults, ...sitting });
      clock.now += 60 * 60 * 1000;
      return played;
    };
    const playAndUpload = async (sitting?: Sitting) => {
      const played = await play(sitting);
      await recordUpload(device, played);
      return played;
    };
    return { learnerId, assignmentId, link, credential, device, play, playAndUpload };
  }

  async function close() {
    await service.close();
    await database.close();
  }
  return { ...connection, service, visitor, clock, addClinic, enrol, close };
}
