import { randomUUID } from "node:crypto";
import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import { DEFAULT_WALK_SETTINGS } from "@playpath/game-core/space-walking";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import * as clinic from "../index";
import { selectionInput } from "../learners/inputs";
import { LEARNER, openTestWorld, planFor } from "../testing";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

const refusal = (code, words = "") => ({ code, message: expect.stringContaining(words) });
const SAFEGUARDS = {
  excludedConcepts: [],
  excludedCategories: [],
  precaution: "",
  offlineDays: 14,
};
const add = async (actor, firstName) =>
  (await clinic.addLearner(actor, { ...LEARNER, firstName })).id;
const rowOf = async (actor, learnerId, view) =>
  (await clinic.readCaseload(actor, view)).learners.find(({ id }) => id === learnerId);

describe("an archived learner", () => {
  it("leaves lists and is offered nothing, but loses no play, and comes back whole", async () => {
    const { clinician } = await world.addClinic();
    const { learnerId, device, play } = await world.enrol(clinician, { trials: 2 });
    const unsent = await play();
    expect(await clinic.archiveLearners(clinician, [learnerId], true)).toEqual([learnerId]);

    expect(await clinic.listLearners(clinician)).toEqual([]);
    expect(await rowOf(clinician, learnerId, { show: "archived" })).toMatchObject({
      archived: true,
    });
    expect((await clinic.programForDevice(device)).assignments).toEqual([]);
    expect(await clinic.readLinkCards(clinician, [learnerId])).toMatchObject([{ link: null }]);
    await clinic.recordUpload(device, unsent);
    expect(await clinic.readPlaySession(clinician, unsent.playSession.id)).toBeTruthy();
    expect(await db.event.count({ where: { playSession: { learnerId } } })).toBe(
      unsent.events.length,
    );

    await clinic.archiveLearners(clinician, [learnerId], false);
    expect((await clinic.programForDevice(device)).assignments).toHaveLength(1);
  });

  it("is not among those whom an undo would restore, if archived before", async () => {
    const { clinician } = await world.addClinic();
    const [earlier, now] = [await add(clinician, "A"), await add(clinician, "B")];
    await clinic.archiveLearners(clinician, [earlier], true);
    expect(await clinic.archiveLearners(clinician, [earlier, now], true)).toEqual([now]);
  });
});

describe("a care team", () => {
  it("hands over a learner with their history, program and link, and the old clinician loses access", async () => {
    const { clinician, colleague } = await world.addClinic();
    const { learnerId, link, playAndUpload } = await world.enrol(clinician, { trials: 2 });
    await playAndUpload();
    const recordOf = (actor) =>
      Promise.all([clinic.readResults(actor, { learnerId }), clinic.readProgram(actor, learnerId)]);
    const before = await recordOf(clinician);

    await clinic.transferLearners(clinician, [learnerId], colleague.id);
    expect(await recordOf(colleague)).toEqual(before);
    expect(await clinic.readLink(colleague, learnerId)).toEqual(link);
    await expect(clinic.readLearner(clinician, learnerId)).rejects.toMatchObject(
      refusal("not_found"),
    );
    expect(await world.auditOf(learnerId)).toContainEqual(
      expect.objectContaining({
        action: "learner.transferred",
        actorId: clinician.id,
        subjectId: colleague.id,
      }),
    );
  });

  it("is shared, once however often it is asked", async () => {
    const { clinician, colleague } = await world.addClinic();
    const learnerId = await add(clinician, "A");
    for (const _ of [1, 2]) await clinic.shareLearners(clinician, [learnerId], colleague.id);
    expect(await clinic.readCareTeam(colleague, learnerId)).toHaveLength(2);
    expect(await rowOf(colleague, learnerId)).toMatchObject({ sharedWithMe: true });
    expect(await rowOf(clinician, learnerId)).toMatchObject({
      sharedWithMe: false,
      colleagues: ["Test Staff"],
    });
  });

  it("takes only active clinicians of the clinic, and is never left without one", async () => {
    const [{ clinician, colleague, admin }, elsewhere] = [
      await world.addClinic(),
      await world.addClinic(),
    ];
    const learnerId = await add(clinician, "A");
    await clinic.shareLearners(clinician, [learnerId], colleague.id);
    await db.staff.update({ where: { id: colleague.id }, data: { deactivatedAt: new Date() } });

    expect(await clinic.listColleagues(clinician)).toEqual([]);
    for (const { id } of [colleague, admin, elsewhere.clinician, clinician]) {
      for (const hand of [clinic.shareLearners, clinic.transferLearners]) {
        await expect(hand(clinician, [learnerId], id)).rejects.toMatchObject(refusal("invalid"));
      }
    }
    await expect(
      clinic.removeFromCareTeam(clinician, learnerId, clinician.id),
    ).rejects.toMatchObject(refusal("invalid", "needs a clinician"));
    expect(await clinic.readCareTeam(clinician, learnerId)).toHaveLength(2);
  });

  it("takes a clinician who has no password once they have joined through a provider", async () => {
    const { clinician, colleague } = await world.addClinic();
    const learnerId = await add(clinician, "A");
    const change = (data) => db.staff.update({ where: { id: colleague.id }, data });
    await change({ passwordHash: null });
    expect(await clinic.listColleagues(clinician)).toEqual([]);
    await change({ oidcIssuer: "https://id.example.org", oidcSubject: colleague.id });
    await clinic.transferLearners(clinician, [learnerId], colleague.id);
    expect(await clinic.listLearners(colleague)).toHaveLength(1);
  });

  it("keeps one of two clinicians who remove each other at once", async () => {
    const { clinician, colleague } = await world.addClinic();
    const learnerId = await add(clinician, "A");
    await clinic.shareLearners(clinician, [learnerId], colleague.id);
    await Promise.allSettled([
      clinic.removeFromCareTeam(clinician, learnerId, colleague.id),
      clinic.removeFromCareTeam(colleague, learnerId, clinician.id),
    ]);
    expect(await db.careTeamMember.count({ where: { learnerId } })).toBe(1);
  });

  it("transfers nobody from a selection that holds someone else's learner", async () => {
    const { clinician, colleague } = await world.addClinic();
    const ids = [await add(clinician, "Mine"), await add(colleague, "Theirs")];
    await expect(clinic.transferLearners(clinician, ids, colleague.id)).rejects.toMatchObject(
      refusal("not_found"),
    );
    expect(await clinic.listLearners(clinician)).toHaveLength(1);
  });
});

describe("a group", () => {
  it("is its clinician's own, has its own name, and is restored with its learners", async () => {
    const { clinician, colleague } = await world.addClinic();
    const [a, b] = [await add(clinician, "A"), await add(clinician, "B")];
    await clinic.shareLearners(clinician, [a], colleague.id);
    const { id } = await clinic.createLearnerGroup(clinician, "Class 3", [a]);
    expect(await clinic.setGroupMembership(clinician, id, [a, b], true)).toEqual([b]);
    expect(await clinic.readCaseload(colleague)).toMatchObject({
      groups: [],
      learners: [{ groupIds: [] }],
    });
    await expect(clinic.createLearnerGroup(clinician, "CLASS 3", [])).rejects.toMatchObject(
      refusal("invalid", "Class 3"),
    );

    await clinic.deleteLearnerGroup(clinician, id, true);
    expect(await rowOf(clinician, b)).toMatchObject({ groupIds: [] });
    await clinic.deleteLearnerGroup(clinician, id, false);
    expect(await rowOf(clinician, b)).toMatchObject({ groupIds: [id] });
  });

  it("gets a card with each learner's own link, and none for a revoked one", async () => {
    const { clinician } = await world.addClinic();
    const [c, b, a] = [
      await add(clinician, "C"),
      await add(clinician, "B"),
      await add(clinician, "A"),
    ];
    await clinic.revokeLink(clinician, b);
    const cards = await clinic.readLinkCards(clinician, [c, b, a]);
    expect(cards.map(({ learner, link }) => [learner.id, link])).toEqual([
      [a, await clinic.readLink(clinician, a)],
      [b, null],
      [c, await clinic.readLink(clinician, c)],
    ]);
  });

  it("is worked on at most 200 at a time", () => {
    const learnerIds = Array.from({ length: 201 }, () => randomUUID());
    expect(selectionInput.safeParse({ learnerIds }).error?.message).toContain("at most 200");
  });
});

describe("the second of two editors", () => {
  async function shared() {
    const { clinician, colleague } = await world.addClinic();
    const learner = await world.enrol(clinician);
    await clinic.shareLearners(clinician, [learner.learnerId], colleague.id);
    return { clinician, colleague, ...learner };
  }

  it("changes nothing of an assignment unseen, and learns who did what", async () => {
    const { clinician, colleague, learnerId, assignmentId } = await shared();
    const revise = (actor, revision, instructions, restore?) =>
      clinic.reviseAssignment(actor, {
        assignmentId,
        revision,
        plan: { ...planFor(), instructions },
        acknowledgePilot: true,
        restore,
      });
    await revise(colleague, 1, "Theirs");
    await clinic.removeAssignment(colleague, assignmentId, true, 2);

    for (const stale of [
      () => revise(clinician, 1, "Mine"),
      () => clinic.pauseAssignment(clinician, assignmentId, true, 1),
      () => clinic.removeAssignment(clinician, assignmentId, false, 1),
      () => clinic.chooseLevel(clinician, assignmentId, 2, "", 1),
    ]) {
      await expect(stale()).rejects.toMatchObject(refusal("conflict"));
    }
    const at = new Date(world.clock.now).toISOString();
    expect(await clinic.readAssignmentChanges(clinician, assignmentId, 1)).toMatchObject({
      revision: 3,
      instructions: "Theirs",
      removed: true,
      changes: [
        { action: "assignment.removed", by: "Test Staff", byYou: false, at },
        { action: "assignment.revised", by: "Test Staff", byYou: false, at },
      ],
    });
    await revise(clinician, 3, "Mine", true);
    expect(await clinic.readProgram(clinician, learnerId)).toMatchObject([
      { instructions: "Mine" },
    ]);
  });

  it("cannot undo a reordering unseen", async () => {
    const { clinician, colleague, learnerId, assignmentId: a } = await shared();
    const plans = [planFor(), planFor()];
    const [b, c] = await clinic.assign(clinician, {
      learnerId,
      activity: "concepts",
      plans,
      acknowledgePilot: true,
    });
    await clinic.reorderProgram(colleague, learnerId, [b, a, c], [a, b, c]);
    await expect(
      clinic.reorderProgram(clinician, learnerId, [a, c, b], [a, b, c]),
    ).rejects.toMatchObject(refusal("conflict"));
  });

  it("meets a conflict in details, access or safeguards, but only in the same one", async () => {
    const { clinician, colleague, learnerId } = await shared();
    const { version } = await clinic.readLearner(clinician, learnerId);
    const { versions } = await clinic.readNeeds(clinician, learnerId);
    const edits = {
      details: (actor) =>
        clinic.editLearner(actor, learnerId, { ...LEARNER, lastName: "New" }, version),
      accessProfile: (actor) =>
        clinic.setAccessProfile(
          actor,
          learnerId,
          { ...DEFAULT_ACCESS_PROFILE, muted: true },
          versions.accessProfile,
        ),
      safeguards: (actor) =>
        clinic.setSafeguards(actor, {
          ...SAFEGUARDS,
          learnerId,
          precaution: "Sips",
          version: versions.safeguards,
        }),
    };
    for (const [part, edit] of Object.entries(edits)) {
      await edit(colleague);
      await expect(edit(clinician)).rejects.toMatchObject(refusal("conflict"));
      expect(await clinic.readLastChange(clinician, learnerId, part)).toMatchObject([
        { byYou: false },
      ]);
    }
  });
});

describe("a template", () => {
  const ITEMS = [
    { activity: "set", plan: { ...planFor(), settings: DEFAULT_SET_SETTINGS } },
    { activity: "concepts", plan: planFor() },
    { activity: "space_walking", plan: { ...planFor(), settings: DEFAULT_WALK_SETTINGS } },
  ];
  async function templateOf(actor, items = ITEMS) {
    const { id: templateId } = await clinic.createTemplate(actor, { name: "Term 1" });
    return clinic.reviseTemplate(actor, { templateId, revision: 1, items });
  }
  const assignTo = async (
    actor,
    { id: templateId, revision },
    learnerIds,
    acknowledgePilot = true,
  ) =>
    (await clinic.assignTemplate(actor, { templateId, revision, learnerIds, acknowledgePilot }))
      .accounts;
  const assignmentsOf = (ids) => db.assignment.count({ where: { learnerId: { in: ids } } });

  it("reaches a class of 60 in order, with an account of whoever cannot take it", {
    timeout: 120_000,
  }, async () => {
    const { clinician } = await world.addClinic();
    const ids = [];
    for (let number = 10; number < 70; number++)
      ids.push(await add(clinician, `Learner ${number}`));
    const [allergic, archived, untranslated] = ids;
    await clinic.setSafeguards(clinician, {
      ...SAFEGUARDS,
      learnerId: allergic,
      excludedConcepts: ["milk"],
    });
    await clinic.archiveLearners(clinician, [archived], true);
    await db.learner.update({ where: { id: untranslated }, data: { language: "cy" } });
    const template = await templateOf(clinician);

    const accounts = await assignTo(clinician, template, ids);
    expect(accounts.slice(0, 3)).toMatchObject([
      {
        status: "cannot",
        excluded: ["milk"],
        obstacle: { itemId: template.items[1].id, allExcluded: true },
      },
      { status: "archived" },
      { status: "cannot", obstacle: { message: expect.stringContaining("cy") } },
    ]);
    expect(await assignmentsOf(ids.slice(0, 3))).toBe(0);
    expect(await assignmentsOf(ids)).toBe(57 * 3);
    expect(await clinic.readProgram(clinician, ids[59])).toMatchObject(
      ITEMS.map(({ activity }) => ({ activity, pilotAcknowledged: true })),
    );
  });

  it("changes nothing when checked, or when the pilot is not acknowledged", async () => {
    const { clinician } = await world.addClinic();
    const [template, learnerIds] = [await templateOf(clinician), [await add(clinician, "A")]];
    const { accounts } = await clinic.checkTemplate(clinician, {
      templateId: template.id,
      learnerIds,
    });
    expect(accounts).toMatchObject([{ status: "takes", assignments: 3, pilot: true }]);
    expect(await assignTo(clinician, template, learnerIds, false)).toMatchObject([
      { status: "cannot", obstacle: { message: expect.stringContaining("pilot") } },
    ]);
    expect(await assignmentsOf(learnerIds)).toBe(0);
  });

  it("makes no duplicates: at once, after tailoring, or of what was assigned by hand", async () => {
    const { clinician } = await world.addClinic();
    const template = await templateOf(clinician);
    const { learnerId } = await world.enrol(clinician);
    await Promise.all([1, 2].map(() => assignTo(clinician, template, [learnerId])));
    const [, { id: assignmentId }] = await clinic.readProgram(clinician, learnerId);
    const plan = { ...planFor(), settings: { ...DEFAULT_SET_SETTINGS, sets: 3 } };
    await clinic.reviseAssignment(clinician, {
      assignmentId,
      revision: 1,
      plan,
      acknowledgePilot: true,
    });
    expect(await assignTo(clinician, template, [learnerId])).toMatchObject([{ status: "has" }]);
    expect(await assignmentsOf([learnerId])).toBe(3);
  });

  it("copies a program for colleagues, without its learner's level", async () => {
    const { clinician, colleague } = await world.addClinic();
    const from = await world.enrol(clinician, { trials: 7 });
    await clinic.chooseLevel(clinician, from.assignmentId, 2);
    await clinic.createTemplate(clinician, { name: "Copy", fromLearnerId: from.learnerId });
    const [[template], learnerId] = [
      await clinic.listTemplates(colleague),
      await add(colleague, "B"),
    ];
    await assignTo(colleague, template, [learnerId]);
    expect(await clinic.readProgram(colleague, learnerId)).toMatchObject([
      { settings: { trials: 7 }, progress: { level: null } },
    ]);
  });

  it("copies no instructions that name the learner", async () => {
    const { clinician } = await world.addClinic();
    const named = { firstName: "Zoë Al", lastName: "كريم", reference: "MRN-12" };
    const { id: learnerId } = await clinic.addLearner(clinician, { ...LEARNER, ...named });
    const texts = ["Use ZOE’s cup", "See mrn 12", "اقرأ لكريم", "Always wait 12 seconds"];
    const plans = texts.map((instructions, at) => ({
      ...planFor({ trials: at + 1 }),
      instructions,
    }));
    await clinic.assign(clinician, {
      learnerId,
      activity: "concepts",
      plans,
      acknowledgePilot: true,
    });
    const { items } = await clinic.createTemplate(clinician, {
      name: "Copy",
      fromLearnerId: learnerId,
    });
    expect(items.map(({ plan }) => plan.instructions)).toEqual(["", "", "", texts[3]]);
  });

  it("refuses a stale revision, bad settings and a taken name, and can be restored", async () => {
    const { clinician, colleague } = await world.addClinic();
    const template = await templateOf(clinician);
    const templateId = template.id;
    await clinic.reviseTemplate(colleague, { templateId, revision: 2, name: "Term 2" });
    const items = [{ activity: "set", plan: planFor() }];
    for (const [attempt, code] of [
      [() => clinic.reviseTemplate(clinician, { templateId, revision: 2, items: [] }), "conflict"],
      [async () => assignTo(clinician, template, [await add(clinician, "A")]), "conflict"],
      [() => clinic.reviseTemplate(clinician, { templateId, revision: 3, items }), "invalid"],
      [() => clinic.createTemplate(clinician, { name: "term 2" }), "invalid"],
    ]) {
      await expect(attempt()).rejects.toMatchObject(refusal(code));
    }
    await clinic.deleteTemplate(clinician, templateId, true);
    expect(await clinic.listTemplates(colleague)).toEqual([]);
    await clinic.deleteTemplate(clinician, templateId, false);
    expect(await clinic.listTemplates(colleague)).toMatchObject([
      { name: "Term 2", items: template.items },
    ]);
  });
});
