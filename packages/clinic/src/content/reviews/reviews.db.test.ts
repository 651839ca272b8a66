import { briefIn } from "@playpath/game-core/language";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { addLearner } from "../../caseload/learners";
import { readContentFile, readContentFiles } from "../../learners/own-content/photos";
import { readPlaySessionResults } from "../../outcomes/results/play-session";
import { readAuditLog } from "../../privacy/audit-log";
import {
  acknowledgePilot,
  assign,
  removeAssignment,
  reviseAssignment,
} from "../../programs/assignments";
import { previewForbiddingPilots, previewReleaseChange } from "../../programs/content-impact";
import { programForDevice } from "../../programs/delivery";
import { readProgram } from "../../programs/program";
import { listPlaySessions } from "../../recording/play-sessions";
import { recordUpload } from "../../recording/uploads";
import { openGroup } from "../../rooms/groups";
import { LEARNER, openTestWorld, planFor } from "../../testing";
import { DISCIPLINES, NEEDED_SIGN_OFFS, releaseSubject } from "../disciplines";
import { gamesListProblems } from "../folder/content-folder";
import { exportPack } from "../packs/export";
import { publishRelease } from "../publish";
import { currentReleases } from "../releases";
import { checklistFor } from "./checklists";
import { readRelease, readReleaseHistory } from "./history";
import {
  exportGamesList,
  forbidPilots,
  readPilotPolicy,
  readReviewQueue,
  setReviewOwner,
} from "./queue";
import { signOff } from "./sign-offs";
import { readTryout } from "./tryout";
import { reinstateReleases, rollBackTo, withdrawRelease } from "./withdrawals";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);
const MILK = { kind: "concept", key: "milk" };
const elsewhere = await world.addClinic();
const playingIn = async (actor) => (await currentReleases(db, actor)).find("concept", "milk");
const shipped = await playingIn(elsewhere.admin);

const decision = (subject, discipline, changes = {}) => ({
  subject,
  discipline,
  verdict: "approved",
  checked: checklistFor(subject.kind, discipline).map(({ key }) => key),
  comment: "Seen",
  ...changes,
});

/** A clinic whose `colleague` holds every discipline. */
async function openClinic() {
  const staff = await world.addClinic();
  const { admin, colleague } = staff;
  await db.staff.update({ where: { id: colleague.id }, data: { disciplines: [...DISCIPLINES] } });
  function sign(decisions) {
    world.clock.now += 1000;
    return signOff(colleague, decisions);
  }
  const approve = (subjects) =>
    sign(
      subjects.flatMap((one) => NEEDED_SIGN_OFFS[one.kind].map((needed) => decision(one, needed))),
    );

  /** Publishes a release again with each file as `change` gives it, or without it. */
  async function republish({ kind, key, files: before }, change) {
    const blobs = await readContentFiles(admin, Object.values(before));
    const files = Object.entries(before).flatMap(([path, sha256]) => {
      const text = change(path, strFromU8(blobs.find((file) => file.sha256 === sha256).blob.bytes));
      return text ? { path, bytes: Buffer.from(text) } : [];
    });
    return db.$transaction((tx) => publishRelease(tx, admin, { kind, key, files }));
  }
  /** Publishes the shipped milk with this mark on each of its pictures. */
  const redraw = (mark) =>
    republish(shipped, (path, text) =>
      mark && path.endsWith(".svg") ? `${text}<!-- ${mark} -->` : text,
    );
  return {
    ...staff,
    sign,
    republish,
    redraw,
    approve: (release) => approve([releaseSubject(release)]),
    approveAll: async () => approve((await readReviewQueue(admin)).items.map((one) => one.subject)),
    object: (release) =>
      sign([
        decision(releaseSubject(release), "safeguarding", {
          verdict: "changes_requested",
          comment: "Too hot",
        }),
      ]),
    playing: async () => (await playingIn(admin))?.checksum,
  };
}

const delivered = async ({ device }) => (await programForDevice(device)).assignments;

describe("which release plays", () => {
  it("is the newest until one is approved, and then only a newer that is approved", async () => {
    const { redraw, approve, object, playing } = await openClinic();
    const first = await redraw("first");
    expect(await playing()).toBe(first.checksum);
    await approve(first);

    const second = await redraw("second");
    expect([second.playing, await playing()]).toEqual([false, first.checksum]);
    await approve(second);
    expect(await playing()).toBe(second.checksum);
    await object(second);
    expect(await playing()).toBe(first.checksum);
    expect(await playingIn(elsewhere.admin)).toBe(shipped);
  });

  it("is unchanged by publishing the same files, which keep their sign-offs", async () => {
    const { admin, redraw, approve, playing } = await openClinic();
    await approve(shipped);
    expect(await redraw("")).toMatchObject({ checksum: shipped.checksum, changed: false });
    const edit = await redraw("edit");
    expect(await redraw("edit")).toMatchObject({ changed: false });
    expect(await playing()).toBe(shipped.checksum);

    await redraw("");
    expect((await readReleaseHistory(admin, MILK)).releases).toMatchObject([
      { checksum: shipped.checksum, approved: true, playing: true },
      { checksum: edit.checksum, approved: false },
    ]);
    await expect(readRelease(elsewhere.admin, edit)).rejects.toThrow("not found");
  });

  it("follows a rollback, and its undoing, both of which are audited", async () => {
    const { admin, redraw, approve, playing } = await openClinic();
    const [first, second] = [await redraw("first"), await redraw("second")];
    const checksums = await rollBackTo(admin, { ...shipped, reason: "Blurred" });
    expect(checksums).toEqual([second.checksum, first.checksum]);
    expect(await playing()).toBe(shipped.checksum);
    await expect(approve(second)).rejects.toThrow("withdrawn");

    await reinstateReleases(admin, { ...MILK, checksums });
    expect(await playing()).toBe(second.checksum);
    const audited = await db.auditEntry.findMany({ where: { actorId: admin.id } });
    expect(audited.map(({ action }) => action)).toEqual(
      expect.arrayContaining(["release.withdrawn", "release.rolled_back", "release.reinstated"]),
    );

    await approve(shipped);
    await expect(rollBackTo(admin, { ...first, reason: "Why not" })).rejects.toThrow(
      "older release",
    );
  });

  it("is the one that is exported, unless the newest is asked for", async () => {
    const { admin, approve, redraw } = await openClinic();
    await approve(shipped);
    await redraw("unreviewed");
    async function isRedrawn(input) {
      const chunks = [];
      for await (const chunk of (await exportPack(admin, input)).chunks) chunks.push(chunk);
      const picture = unzipSync(Buffer.concat(chunks))["milk/images/milk_isolated_01.svg"];
      return strFromU8(picture).includes("unreviewed");
    }
    for (const input of [MILK, { kind: "locale", key: "es" }, {}]) {
      expect(await isRedrawn(input)).toBe(false);
      expect(await isRedrawn({ ...input, releases: "newest" })).toBe(true);
    }
  });

  it("is never one that is private to a learner", async () => {
    const { admin, clinician, playing } = await openClinic();
    const { learnerId } = await world.enrol(clinician);
    const own = { ...MILK, checksum: "c".repeat(64) };
    await db.release.create({
      data: { ...own, clinicId: admin.clinicId, learnerId, isCurrent: true, createdAt: new Date() },
    });
    expect(await playing()).toBe(shipped.checksum);
    await expect(readRelease(admin, own)).rejects.toThrow("not found");
  });
});

it("lets the database refuse any change to a release", async () => {
  const { id } = await db.release.findFirst({ where: { ...MILK, clinicId: null } });
  const file = { releaseId: id, path: "images/late.svg", sha256: Object.values(shipped.files)[0] };
  await expect(db.release.update({ where: { id }, data: { key: "tea" } })).rejects.toThrow(
    "append-only",
  );
  await expect(db.release.delete({ where: { id } })).rejects.toThrow("append-only");
  await expect(db.releaseFile.create({ data: file })).rejects.toThrow("append-only");
});

describe("a withdrawal", () => {
  it("still takes the play that began on the release, which keeps its pictures", async () => {
    const { admin, clinician, redraw } = await openClinic();
    const redrawn = await redraw("withdrawn");
    const learner = await world.enrol(clinician, { trials: 2 });
    const played = await learner.play();
    await withdrawRelease(admin, { ...redrawn, reason: "Wrong carton" });

    const [{ manifest }] = await delivered(learner);
    expect(manifest).toContainEqual({ ...MILK, checksum: shipped.checksum });
    expect(await recordUpload(learner.device, played)).toMatchObject({
      stored: played.events.length,
    });
    const [{ cards }] = (await readPlaySessionResults(clinician, played.playSession.id)).own
      .entries;
    const { bytes } = await readContentFile(clinician, cards.find((card) => card.isTarget).picture);
    expect(new TextDecoder().decode(bytes)).toContain("<!-- withdrawn -->");
  });

  it("of shipped content says whom it stops, names no learner to an admin, and stays here", async () => {
    const { admin, clinician, playing } = await openClinic();
    const learner = await world.enrol(clinician);
    expect(await previewReleaseChange(admin, { ...shipped, action: "withdraw" })).toMatchObject({
      next: null,
      learners: 1,
      effects: [{ effect: "loses_content", assignments: 1 }],
      ownLearners: [],
    });
    expect(await playing()).toBe(shipped.checksum);

    await withdrawRelease(admin, { ...shipped, reason: "Not for us" });
    expect(await delivered(learner)).toMatchObject([{ manifest: null }]);
    expect((await readReviewQueue(admin)).withdrawn).toEqual([MILK]);
    expect(await playingIn(elsewhere.admin)).toBe(shipped);
  });
});

it("says plainly that a rollback leaves a distractor without a learner's language", async () => {
  const { admin, clinician, republish } = await openClinic();
  const tea = (await currentReleases(db, admin)).find("concept", "tea");
  const older = await republish(tea, (path, text) => !path.includes("/es/") && text);
  await republish(tea, (_, text) => text);
  const { id: learnerId } = await addLearner(clinician, { ...LEARNER, language: "es" });
  await assign(clinician, {
    learnerId,
    activity: "concepts",
    plans: [planFor()],
    acknowledgePilot: true,
  });

  const reasons = ["tea: it lacks its words in Spanish"];
  expect(await previewReleaseChange(admin, { ...older, action: "roll_back" })).toMatchObject({
    reasons,
  });
  await rollBackTo(admin, { ...older, reason: "" });
  expect(await readProgram(clinician, learnerId)).toMatchObject([{ problems: reasons }]);
});

describe("a review", () => {
  const subject = releaseSubject(shipped);

  it("needs the discipline, the whole checklist or a comment, and saves all or none", async () => {
    const { admin, sign } = await openClinic();
    const sound = decision(subject, "slp");
    await expect(signOff(admin, [sound])).rejects.toThrow("holds the slp discipline");
    for (const [change, cause] of [
      [{ checked: ["exemplars"] }, "tick every point"],
      [{ verdict: "changes_requested", comment: " " }, "what needs to change"],
      [{ discipline: "clinical" }, "needs no clinical"],
      [{ subject: { ...subject, version: "d".repeat(64) } }, "not found"],
      [decision({ kind: "activity", key: "set", version: "999" }, "clinical"), "Review those"],
    ]) {
      await expect(sign([sound, { ...sound, ...change }])).rejects.toThrow(cause);
    }
    expect(await db.signOff.count({ where: { clinicId: admin.clinicId } })).toBe(0);

    await sign([sound]);
    const [{ signOffs }] = (await readReleaseHistory(admin, MILK)).releases;
    expect(signOffs[0].checklist).toEqual(
      checklistFor("concept", "slp").map((point) => ({ ...point, checked: true })),
    );
  });

  it("plays the release under review, not the one that learners have", async () => {
    const { admin, colleague, redraw, approve } = await openClinic();
    await approve(shipped);
    const edit = await redraw("edit");
    const asked = { subject: releaseSubject(edit), game: "probe", language: "ar" };
    const { content } = await readTryout(colleague, asked);
    const { files } = await readRelease(admin, edit);
    expect(content.pictures.milk_unfamiliar_01).toBe(files["images/milk_unfamiliar_01.svg"]);
    expect(content.pictures.milk_unfamiliar_01).not.toBe(
      shipped.files["images/milk_unfamiliar_01.svg"],
    );
  });

  it("is taken by a reviewer only while nobody has it, and given by an admin", async () => {
    const { admin, clinician, colleague } = await openClinic();
    const give = (by, { id }) =>
      setReviewOwner(by, { discipline: "slp", subjects: [MILK], staffId: id });
    const owner = async () =>
      (await readReviewQueue(admin)).items.find((one) => one.subject.key === "milk").reviews[0]
        .owner;
    await expect(give(admin, clinician)).rejects.toThrow("holds this discipline");
    await db.staff.update({ where: { id: clinician.id }, data: { disciplines: ["slp"] } });

    await give(colleague, colleague);
    await expect(give(clinician, clinician)).rejects.toThrow("already has");
    await expect(give(colleague, clinician)).rejects.toThrow("Only an admin");
    await give(admin, clinician);
    expect(await owner()).toMatchObject({ id: clinician.id });
    await db.staff.update({ where: { id: clinician.id }, data: { deactivatedAt: new Date() } });
    expect(await owner()).toBeNull();
  });

  it("is named in the audit log, as is a release", async () => {
    const { admin, colleague, redraw, object } = await openClinic();
    const release = await redraw("logged");
    await object(release);
    const subjects = [MILK, { kind: "activity", key: "set" }];
    await setReviewOwner(admin, { discipline: "accessibility", subjects, staffId: colleague.id });
    await withdrawRelease(admin, { ...release, reason: "Wrong" });

    const { lines } = await readAuditLog(admin, { who: "people", what: "changes" });
    const milk = `milk ${release.checksum.slice(0, 8)}`;
    expect(
      lines.filter(({ content }) => content).map(({ action, content }) => [action, content]),
    ).toEqual([
      ["release.withdrawn", milk],
      ["review.owner_changed", "set"],
      ["review.owner_changed", milk],
      ["review.changes_requested", `${milk} (safeguarding)`],
      ["release.published", milk],
    ]);
  });

  it("shows in games-list.csv, which reads back, also as a spreadsheet saves it", async () => {
    const { admin, redraw, object } = await openClinic();
    await db.staff.update({ where: { id: admin.id }, data: { name: "=Zoë" } });
    await object(await redraw("edit"));
    const csv = await exportGamesList(admin);
    expect(csv).toContain("milk_find,milk,single_choice,identify,1,'=Zoë,changes_requested,");
    expect(csv).toContain("tea_find,tea,single_choice,identify,1,Playpath maintainers,unreviewed,");
    const resaved = Buffer.from(csv.slice(1).replaceAll(",", ";"), "latin1");
    for (const bytes of [Buffer.from(csv), resaved]) {
      expect(gamesListProblems(bytes, briefIn(shipped))).toEqual([]);
    }
  });
});

describe("the pilot rule", () => {
  const group = ({ learnerId }, acknowledgePilot) => ({
    learnerIds: [learnerId],
    cooperative: true,
    clinicianPlays: false,
    boardSize: 9,
    smallDeck: true,
    timeLimitMs: null,
    acknowledgePilot,
  });

  it("names the distractors and the language that keep an assignment a pilot", async () => {
    const { clinician, approve } = await openClinic();
    const { learnerId } = await world.enrol(clinician);
    await approve(shipped);
    const [{ unreviewed }] = await readProgram(clinician, learnerId);
    expect(unreviewed.map(({ key }) => key)).toEqual(expect.arrayContaining(["en", "tea"]));
    expect(unreviewed.map(({ key }) => key)).not.toContain("milk");
  });

  it("stops an assignment that loses its approval, whatever was acknowledged before", async () => {
    const { clinician, approveAll, object } = await openClinic();
    const learner = await world.enrol(clinician, { trials: 1 });
    const { learnerId, assignmentId } = learner;
    await approveAll();
    await object(shipped);

    expect(await delivered(learner)).toEqual([]);
    expect(await readProgram(clinician, learnerId)).toMatchObject([
      { pilotStop: "unacknowledged" },
    ]);
    const revision = { assignmentId, revision: 1, plan: planFor(), acknowledgePilot: false };
    await expect(reviseAssignment(clinician, revision)).rejects.toThrow("Acknowledge");
    await acknowledgePilot(clinician, assignmentId);
    expect(await delivered(learner)).toHaveLength(1);
  });

  it("marks play by the sign-offs that stood when it began", async () => {
    const { clinician, approveAll, object } = await openClinic();
    const learner = await world.enrol(clinician, { trials: 1 });
    const early = await learner.play();
    await approveAll();
    const later = await learner.play();
    await object(shipped);
    for (const played of [early, later]) {
      await recordUpload(learner.device, {
        ...played,
        sentAt: new Date(world.clock.now).toISOString(),
      });
    }
    const { playSessions } = await listPlaySessions(clinician, learner.learnerId);
    const marks = playSessions.map(({ id, pilot }) => [id, pilot]);
    expect(Object.fromEntries(marks)).toEqual({
      [early.playSession.id]: true,
      [later.playSession.id]: false,
    });
  });

  it("marks play that fills out an approved language with strings that nobody has signed off", async () => {
    const { admin, clinician, approve, approveAll, republish } = await openClinic();
    const english = (await currentReleases(db, admin)).find("locale", "en");
    const lacking = (file) =>
      republish(english, (path, text) =>
        path === file
          ? JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).slice(0, -1)))
          : text,
      );
    await lacking("set.json");
    await approveAll();
    const learner = await world.enrol(clinician, { trials: 1 });
    await world.addActivity(clinician, learner, setTherapy, DEFAULT_SET_SETTINGS);
    const pilots = async () =>
      (await readProgram(clinician, learner.learnerId)).map(({ pilot }) => pilot);
    async function isMarked() {
      const { playSession } = await learner.playAndUpload();
      return (await db.playSession.findUnique({ where: { id: playSession.id } })).pilot;
    }
    expect([await pilots(), await isMarked()]).toEqual([[false, true], false]);

    await approve(await lacking("live.json"));
    expect([await pilots(), await isMarked()]).toEqual([[true, true], true]);
    expect((await readPilotPolicy(clinician)).unreviewed).toMatchObject([
      { key: "en", isFallback: true },
    ]);
    await forbidPilots(admin, true);
    expect(await delivered(learner)).toEqual([]);

    await approve(english);
    expect([await pilots(), await isMarked()]).toEqual([[false, false], false]);
  });

  it("when pilots are forbidden, holds at every door until all is signed off", async () => {
    const { admin, clinician, approveAll } = await openClinic();
    const learner = await world.enrol(clinician);
    const { learnerId, assignmentId } = learner;
    expect((await previewForbiddingPilots(admin)).effects).toEqual([
      { effect: "forbidden", assignments: 1 },
    ]);
    await forbidPilots(admin, true);
    expect(await delivered(learner)).toEqual([]);

    const plans = [{ ...planFor(), settings: DEFAULT_SET_SETTINGS }];
    const doors = (acknowledged) => [
      () =>
        assign(clinician, { learnerId, activity: "set", plans, acknowledgePilot: acknowledged }),
      () =>
        reviseAssignment(clinician, {
          assignmentId,
          revision: 2,
          plan: planFor(),
          acknowledgePilot: acknowledged,
        }),
      () => removeAssignment(clinician, assignmentId, false),
      () => acknowledgePilot(clinician, assignmentId),
      () => openGroup(clinician, group(learner, acknowledged)),
    ];
    await removeAssignment(clinician, assignmentId, true);
    for (const door of doors(true)) await expect(door()).rejects.toThrow("does not allow pilots");

    await approveAll();
    for (const door of doors(false)) await door();
    expect(await delivered(learner)).toHaveLength(2);
  });
});
