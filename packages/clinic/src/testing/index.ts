import { randomUUID } from "node:crypto";
import { copiesOf } from "@playpath/db/testing";
import { type Activity, type ActivityTypes, guaranteed } from "@playpath/game-core";
import { type MatchRules, STANDARD_RULES } from "@playpath/game-core/cards";
import type { RoomKind } from "@playpath/game-core/cards/online";
import { concepts } from "@playpath/game-core/concepts";
import {
  type ConceptSettings,
  defaultSettings,
  type LanguageGame,
} from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { ABILITIES, conceptLearner, type SimulatedLearner } from "@playpath/game-core/simulation";
import {
  backendOf,
  type DeviceActor,
  type PlayerActor,
  type StaffActor,
  whoOf,
} from "../auth/actor";
import type { ClubLimits } from "../base/club-limits";
import { prepareQueues } from "../base/job-queue";
import { addLearner } from "../caseload/learners";
import { createPlayer } from "../club/players";
import { FOLDING_KINDS, type LearnerInput, type UploadInput } from "../inputs";
import { pairDevice, readLink } from "../learners/links";
import { assign } from "../programs/assignments";
import { type SimulatedSitting, simulateSitting } from "../recording/simulated-device";
import { recordUpload } from "../recording/uploads";
import { createRoom } from "../rooms/rooms";
import { openService } from "../service";
import { createClinic } from "../staff/clinics";
import { signIn } from "../staff/sign-ins";
import { importTestContent } from "./test-content";

export {
  costliestQuery,
  createEmptyDatabase,
  createManagedDatabase,
  MIGRATIONS_DIR,
  withConnection,
} from "@playpath/db/testing";
export { appCode } from "./authenticator";
export { obfOf, pictureOf } from "./boards";
export { clubResult } from "./club-result";
export { csvRowsIn, exported, exportedRecord, tablesHolding } from "./exports";
export { runJobs } from "./jobs";
export { entra, google, startProvider } from "./providers";
export { importTestContent, SHIPPED_CONTENT } from "./test-content";
export { workbook, workbookParts } from "./workbook";

export const PASSWORD = "a test password";

export const LEARNER: LearnerInput = {
  firstName: "Test",
  lastName: "Learner",
  reference: "",
  language: "en",
  timeZone: "Europe/London",
  avatar: "leaf",
};

/** For tests that share a clinician, whose Today would fold some learners away. */
export const UNFOLDED = { shown: Object.fromEntries(FOLDING_KINDS.map((kind) => [kind, 1_000])) };

export const planFor = (settings: Partial<ConceptSettings> = {}) => ({
  settings: { ...defaultSettings("discrimination", ["milk"]), ...settings },
  instructions: "",
  timesPerDay: 1,
  daysPerWeek: 5,
  dailyMaximum: 3,
});

type Sitting = Partial<SimulatedSitting<LanguageGame>> & { ability?: keyof typeof ABILITIES };

export const TEST_SECRET = "a test secret of 32 characters or more";

interface WorldOptions {
  readonly setupToken?: string;
  readonly club?: ClubLimits;
  readonly hasProvider?: boolean;
  /** A running server's, in place of a database of its own. */
  readonly databaseUrl?: string;
}

/** Adds what a server adds at its start, unless one has. */
async function seed(databaseUrl: string): Promise<void> {
  await prepareQueues(databaseUrl);
  const service = openService({ databaseUrl, secret: TEST_SECRET });
  try {
    const hasContent = await backendOf(service.operator).db.release.findFirst();
    if (!hasContent) await importTestContent(service.operator);
  } finally {
    await service.close();
  }
}

const createSeededDatabase = copiesOf(seed);

/** A real database with the tests' words, and a clock that moves only when it is told to. */
export async function openTestWorld({ databaseUrl, ...options }: WorldOptions = {}) {
  if (databaseUrl) await seed(databaseUrl);
  const database = databaseUrl ? { url: databaseUrl, close() {} } : await createSeededDatabase();
  const clock = { now: Date.now() };
  const connection = { databaseUrl: database.url, secret: TEST_SECRET };
  const service = openService({ ...connection, ...options, now: () => new Date(clock.now) });
  const visitor = service.visitor("test");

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

  /** Plays, without uploading. An hour then passes. */
  async function playOn<T extends ActivityTypes>(
    device: DeviceActor,
    sitting: SimulatedSitting<T>,
  ) {
    const played = await simulateSitting(device, sitting);
    clock.now += 60 * 60 * 1000;
    return played;
  }

  async function upload<Played extends UploadInput>(device: DeviceActor, playing: Promise<Played>) {
    const played = await playing;
    await recordUpload(device, played);
    return played;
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

    const play = ({ ability = "mastered", ...sitting }: Sitting = {}) => {
      const learner = conceptLearner(() => ABILITIES[ability]);
      return playOn(device, { activity: concepts, assignmentId, learner, seed: 1, ...sitting });
    };
    const playAndUpload = (sitting?: Sitting) => upload(device, play(sitting));
    return { learnerId, assignmentId, link, credential, device, play, playAndUpload };
  }

  /** Assigns any activity to an enrolled learner. */
  async function addActivity<T extends ActivityTypes>(
    clinician: StaffActor,
    { learnerId, device }: { learnerId: string; device: DeviceActor },
    activity: Activity<T>,
    settings: T["settings"],
  ) {
    const [id] = await assign(clinician, {
      learnerId,
      activity: activity.key as ActivityKey,
      plans: [{ ...planFor(), settings }],
      acknowledgePilot: true,
    });
    const assignmentId = guaranteed(id, "an assignment");
    const play = (learner: SimulatedLearner<T>, sitting?: Partial<SimulatedSitting<T>>) =>
      playOn(device, { activity, assignmentId, learner, seed: 1, ...sitting });
    const playAndUpload = (...sitting: Parameters<typeof play>) => upload(device, play(...sitting));
    return { assignmentId, play, playAndUpload };
  }

  async function addPlayer(name = "Test Player", rating?: number) {
    const { credential } = await createPlayer(visitor, name);
    const player = guaranteed((await service.player(credential)) ?? undefined, "a player");
    if (rating)
      await backendOf(player).db.player.update({ where: { id: player.id }, data: { rating } });
    return { credential, player };
  }

  /** A room for players who have been paired. */
  async function pair(
    kind: RoomKind,
    players: readonly PlayerActor[],
    rules?: Partial<MatchRules>,
  ) {
    const { id } = await createRoom(backendOf(service.operator).db, {
      kind,
      rules: { ...STANDARD_RULES, ...rules },
      invited: players.map((one) => ({ who: whoOf(one), label: { kind: "player", name: "Test" } })),
      leader: null,
      cooperative: false,
      openedAt: clock.now,
      showUpBy: null,
    });
    return id;
  }

  const auditOf = (learnerId: string) =>
    backendOf(service.operator).db.auditEntry.findMany({
      where: { learnerId },
      orderBy: { id: "asc" },
    });

  const emptyCareTeam = (learnerId: string) =>
    backendOf(service.operator).db.careTeamMember.deleteMany({ where: { learnerId } });

  async function close() {
    await service.close();
    await database.close();
  }
  return {
    ...connection,
    service,
    visitor,
    clock,
    addClinic,
    enrol,
    addActivity,
    addPlayer,
    pair,
    auditOf,
    emptyCareTeam,
    close,
  };
}
export { firstResults } from "./results";
