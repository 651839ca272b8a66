import { randomUUID } from "node:crypto";
import {
  chooseLevel,
  closeGoal,
  excludePlaySession,
  loadRoom,
  openGroup,
  readGoals,
  readReport,
  readReportSinceNote,
  readResults,
  recordUpload,
  saveNote,
  setGoal,
  settleRoom,
  signIn,
} from "@playpath/clinic";
import { defaultCriterion } from "@playpath/clinic/inputs";
import { log } from "@playpath/clinic/telemetry";
import { csvRowsIn, exported, openTestWorld, PASSWORD, planFor } from "@playpath/clinic/testing";
import { defaultSettings } from "@playpath/game-core/language";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { afterAll, describe, expect, it, vi } from "vitest";
import { useConceptWords } from "@/activities/concepts/wording";
import { useFigures as useSetFigures } from "@/activities/set/results/figures";
import { cookieName, cookieSecret } from "@/server/context";
import { BROKEN_OFF, serveDownload } from "@/server/download";
import { serveExport } from "@/server/routes/exports";
import { ProfileContext } from "@/shared/staff-pages/profile";
import { messages } from "@/staff/messages";
import { useGoalWording } from "../goals/use-goal-wording";
import { useVisitNote } from "../notes/use-visit-note";
import { ClinicalReport } from "./clinical-report";
import { FamilyReport } from "./family-report";

const world = await openTestWorld();
afterAll(world.close);
vi.stubEnv("DATABASE_URL", world.databaseUrl);
vi.stubEnv("PLAYPATH_SECRET", world.secret);
globalThis.playpathService = world.service;

// The learner is in London, where July's days begin at 23:00 UTC.
const at = (time) => {
  world.clock.now = Date.parse(`2030-07-${time}+01:00`);
};
const WEEK = { from: "2030-07-02", to: "2030-07-08" };

at("01T09:00");
const { clinician, ...clinic } = await world.addClinic();
const learner = await world.enrol(clinician, { targets: ["milk", "ball"], fieldSize: 3 });
const { learnerId, assignmentId } = learner;
const criterion = { target: 0.8, trials: 10, days: 3, level: 1, fieldSize: 3, exemplars: 2 };
await setGoal(clinician, {
  assignmentId,
  measure: "word_comprehension",
  criterion: { ...criterion, baselineSessions: 3 },
  targetDate: "2030-09-01",
});

const ability = { silent: 0, waitsForPrompt: 0.2, rightAlone: 0.6, rightWithPrompt: 0.8 };
const child = (mode) => conceptLearner(() => ability, mode);

/** The supporter enters a wrong card for the first trial, and takes it back. */
function withCorrection() {
  const pointing = child("pointing");
  const slips = [
    ({ trial }) => {
      const { presentation, targetIndex } = trial;
      return { type: "select", index: (targetIndex + 1) % 3, mode: "pointing", presentation };
    },
    () => ({ type: "undo" }),
  ];
  return (view, random) =>
    view.phase !== "ready" && slips.length > 0
      ? { afterMs: 200, input: slips.shift()(view) }
      : pointing(view, random);
}

let seed = 0;
async function sit(time, sitting, play = learner.playAndUpload) {
  at(time);
  return play({ learner: child(), seed: ++seed, ...sitting });
}

const before = await sit("01T23:30");
const baseline = [await sit("02T00:30"), await sit("03T10:00")];
const late = await sit("04T10:00", {}, learner.play);
// Above the goal's level, so that a fall splits a play session in two.
await chooseLevel(clinician, assignmentId, 2);
const corrected = await sit("05T10:00", { learner: withCorrection(), company: "supporter" });
const excluded = await sit("06T10:00");
const trying = await sit("06T12:00", { justTrying: true });
await excludePlaySession(clinician, {
  playSessionId: excluded.playSession.id,
  reason: "A sibling",
});
at("06T15:00");
await saveNote(clinician, {
  learnerId,
  noteId: randomUUID(),
  basedOn: 0,
  text: "Seen",
  withdrawn: false,
});

at("07T10:00");
const walking = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
const round = await walking.playAndUpload(simulatedWalker({ stepMs: 2_500, spread: 0.2 }));
const set = await world.addActivity(clinician, learner, setTherapy, {
  ...DEFAULT_SET_SETTINGS,
  startingRung: 2,
  adapts: false,
});
const boards = await set.playAndUpload(setLearner(() => SET_ABILITIES.struggling));
const groupClaims = [true, false, true];
await playInGroup();
await recordUpload(learner.device, { ...late, events: late.events.slice(4) });
await recordUpload(learner.device, late);
const last = await sit("08T23:30");
const after = await sit("09T00:30");

async function playInGroup() {
  const { operator } = world.service;
  const { roomId } = await openGroup(clinician, {
    learnerIds: [learnerId],
    cooperative: true,
    clinicianPlays: false,
    boardSize: 12,
    smallDeck: false,
    timeLimitMs: null,
    acknowledgePilot: true,
  });
  const [who, moment] = [`learner:${learnerId}`, { round: 1, at: world.clock.now }];
  const claim = { at: 5_000, tookMs: 5_000, cards: [0, 1, 2] };
  const events = [
    { ...moment, type: "dealt", present: [who] },
    ...groupClaims.map((valid) => ({
      ...{ ...moment, type: "claimed", who, board: [0, 1, 2] },
      claim: { ...claim, valid, broken: valid ? [] : ["shape"] },
    })),
    { ...moment, type: "ended", result: { reason: "time" } },
  ];
  await settleRoom(operator, roomId, { ...(await loadRoom(operator, roomId)), events });
}

// From here to the first test, figures are worked out from the events that the device made.

const ofKind = ({ events }, kind) => events.filter((event) => event.kind === kind);

function answersIn(played) {
  const takenBack = ofKind(played, "correction").map(({ payload }) => payload.presentation);
  return ofKind(played, "trial")
    .filter(({ detail }) => !takenBack.includes(detail.presentation))
    .map(({ payload }) => payload);
}

function scoreOf(answers) {
  const firsts = answers.filter(({ attempt }) => attempt === 1);
  const alone = firsts.filter(
    (one) => one.raw_response === one.stimulus_asset_key && one.prompt_level === "independent",
  );
  return [alone.length, firsts.length];
}

const idOf = ({ playSession }) => playSession.id;
const pooled = (...play) => scoreOf(play.flatMap(answersIn));

/** Levels are never pooled, and one play session can pass through several. */
function byLevel(...play) {
  const firsts = play.flatMap(answersIn).filter(({ attempt }) => attempt === 1);
  return [...new Set(firsts.map(({ difficulty }) => difficulty))].map((level) =>
    scoreOf(firsts.filter(({ difficulty }) => difficulty === level)),
  );
}

const pointsOf = (play) =>
  play.flatMap((one) => byLevel(one).map((score) => [idOf(one), ...score]));
const percent = ([right, all]) => `${Math.round((100 * right) / all)}%`;
const outOf = ([right, all]) => `${right} of ${all}`;

const inWeek = [...baseline, late, corrected, last];
const ever = [before, ...inWeek, after];
/** Baseline, teaching by touch and teaching by pointing are different conditions too. */
const conditions = [...byLevel(...baseline), ...byLevel(late, last), ...byLevel(corrected)];
const steps = ofKind(round, "step").length;
const firstClaims = ofKind(boards, "claim").filter(({ payload }) => payload.attempt === 1);
const setScore = [
  firstClaims.filter(({ payload }) => payload.broken.length === 0 && payload.hints === 0).length,
  firstClaims.length,
];

function render(Component, report) {
  const onError = (error) => expect.unreachable(error.message);
  const page = createElement(Component, { report });
  return renderToStaticMarkup(
    createElement(
      NextIntlClientProvider,
      { locale: "en-GB", timeZone: "UTC", messages, onError },
      createElement(ProfileContext, { value: { name: "Test Staff" } }, page),
    ),
  );
}

const textOf = (Component, report) =>
  render(Component, report)
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

const noteOf = (report) => render(() => useVisitNote(report), report);

const weekReport = () => readReport(clinician, { learnerId, ...WEEK });
const weekExport = (format) => exported(clinician, { format, learnerIds: [learnerId], ...WEEK });

describe("with a correction, a late upload, an exclusion and a try-out", () => {
  it("the play has what could be miscounted", () => {
    const [slip] = ofKind(corrected, "trial");
    expect([slip.payload.correct, ofKind(corrected, "correction").length]).toEqual([false, 1]);
    const answers = inWeek.flatMap(answersIn);
    expect(answers.some(({ attempt }) => attempt > 1)).toBe(true);
    expect(answers.some((one) => one.attempt === 1 && one.prompt_level !== "independent")).toBe(
      true,
    );
    expect(ofKind(boards, "claim").length).toBeGreaterThan(firstClaims.length);
    expect(pointsOf(inWeek).length).toBeGreaterThan(inWeek.length);
    expect(steps).toBeGreaterThan(0);
  });

  it("the charts agree with the events", async () => {
    const results = await readResults(clinician, { learnerId });
    const [{ points }, walk, cards] = results.map(({ assignments }) => assignments[0]);
    expect(points.map((one) => [one.playSessionId, one.score, one.trials]).sort()).toEqual(
      pointsOf(ever).sort(),
    );
    const [goal] = await readGoals(clinician, learnerId);
    expect(
      goal.points.map((one) => [...one.playSessionIds, one.own.score, one.own.trials]),
    ).toEqual(ever.map((one) => [idOf(one), ...pooled(one)]));
    expect(walk.points.map((one) => one.score)).toEqual([steps]);
    expect(cards.points.map((one) => [one.score, one.trials])).toEqual([setScore]);
  });

  it("the clinical report agrees, for the learner's own days", async () => {
    const report = await weekReport();
    const points = report.activities[0].series.flatMap((series) => series.points);
    expect(
      points
        .toSorted((a, b) => a.position - b.position)
        .map((one) => [one.playSessionId, one.score, one.trials]),
    ).toEqual(pointsOf(inWeek));
    expect(report.goals[0].points.at(-1).playSessionIds).toEqual([idOf(last)]);

    const text = textOf(ClinicalReport, report);
    for (const score of conditions)
      expect(text).toContain(
        `${percent(score)} ${outOf(score)} ${score[1] < 5 ? "short " : ""}33%`,
      );
    for (const words of [
      "8 play sessions on 6 days: 8 completed.",
      `${percent(setScore)} ${outOf(setScore)}`,
      `${steps} steps`,
      "2 sets found in 3 claims, over 1 round",
      "Excluded, 6 Jul: A sibling",
      "1 play session was just trying it",
      "Simulated data",
      "Pilot: 8 of 8",
      "inferred from head movement",
    ]) {
      expect(text).toContain(words);
    }
  });

  it("the family's report agrees, and keeps the clinician's reasons out", async () => {
    const text = textOf(FamilyReport, await weekReport());
    for (const words of [
      `on 8 Jul, Test got ${outOf(pooled(last))} right`,
      `Test got ${outOf(setScore)} right`,
      `Test made ${steps} steps`,
      "Test found 2 sets",
      "2 other times are not counted",
      "Simulated data",
      "pilot",
      "does not see the feet",
    ]) {
      expect(text).toContain(words);
    }
    expect(text).not.toContain("sibling");
  });

  it("the visit note agrees", async () => {
    const note = noteOf(await weekReport());
    for (const score of conditions) {
      expect(note).toContain(`${outOf(score)} independent (${percent(score)}; chance 33%)`);
    }
    expect(note).toContain(`${outOf(pooled(last))} right alone`);
    expect(note).toContain(`${outOf(setScore)} independent`);
    expect(note).toContain(`Latest finished: ${steps} steps`);
  });

  it("the note since the last one tells of play that arrived after it", async () => {
    const note = noteOf(await readReportSinceNote(clinician, learnerId));
    for (const score of byLevel(late, last, after))
      expect(note).toContain(`${outOf(score)} independent`);
    expect(note).toContain("1 play session here began before the last note");
    expect(note).not.toContain("Observed by supporter");
  });

  it("the trials agree, and mark every row that must not be counted", async () => {
    const rows = csvRowsIn(await weekExport("trials"));
    const rowsOf = (played) => rows.filter((row) => row.play_session_id === idOf(played));
    const score = (some) => {
      const counting = some.filter(({ counts }) => counts === "TRUE");
      return [counting.filter(({ outcome }) => outcome === "independent").length, counting.length];
    };
    for (const one of inWeek) expect(score(rowsOf(one))).toEqual(pooled(one));
    expect(score(rows.filter(({ kind }) => kind === "teaching"))).toEqual(pooled(...inWeek));
    for (const one of [...inWeek, excluded, trying]) {
      expect(rowsOf(one).map(({ retry }) => retry === "TRUE")).toEqual(
        ofKind(one, "trial").map(({ payload }) => payload.attempt > 1),
      );
    }
    expect(rows.filter(({ taken_back }) => taken_back === "TRUE")).toEqual([rowsOf(corrected)[0]]);
    expect(rowsOf(excluded)[0]).toMatchObject({ excluded: "TRUE", just_trying: "FALSE" });
    expect(rowsOf(trying)[0]).toMatchObject({ excluded: "FALSE", just_trying: "TRUE" });
    expect(rows[0]).toMatchObject({
      day: WEEK.from,
      assessment: "TRUE",
      pilot: "TRUE",
      simulated: "TRUE",
    });
    expect(score(rowsOf(boards))).toEqual(setScore);
    expect(rows.filter(({ kind }) => kind === "step")).toHaveLength(steps);
    expect(
      rows.filter(({ kind }) => kind === "group").map(({ outcome }) => outcome === "right"),
    ).toEqual(groupClaims);
  });

  it("the summaries agree", async () => {
    const rows = csvRowsIn(await weekExport("summaries")).filter(({ counts }) => counts === "TRUE");
    const only = (kind) => rows.filter((row) => row.kind === kind);
    const score = (row) => [row.play_session_id, +row.independent, +row.first_attempts];
    expect(only("teaching").map(score)).toEqual(pointsOf(inWeek));
    expect(only("set").map(score)).toEqual([[idOf(boards), ...setScore]]);
    expect(only("round")).toMatchObject([{ steps: `${steps}` }]);
    expect(only("group")).toMatchObject([{ claims: "3", sets_found: "2" }]);
  });

  it("the JSON Lines are the events that stand, key for key and in the contract's order", async () => {
    const payloads = inWeek.flatMap((one) => [...answersIn(one), ofKind(one, "stop")[0].payload]);
    expect(Object.keys(payloads[0])).toHaveLength(20);
    expect((await weekExport("jsonl")).text).toBe(
      payloads.map((payload) => `${JSON.stringify(payload)}\n`).join(""),
    );
  });

  it("the FHIR bundle agrees", async () => {
    const { entry } = JSON.parse((await weekExport("fhir")).text);
    const values = (code) =>
      entry
        .filter(({ resource }) => resource.code?.coding[0].code === code)
        .map(({ resource }) => resource.valueQuantity.value);
    const near = ([right, all]) => expect.closeTo((100 * right) / all, 2);
    expect(values("concept-accuracy")).toEqual(inWeek.flatMap((one) => byLevel(one).map(near)));
    expect(values("set-accuracy")).toEqual([near(setScore)]);
    expect([values("walk-steps"), values("set-group-sets")]).toEqual([[steps], [2]]);
  });
});

/** Under the default goal, with a baseline of 3, 2 and 4 of 10, and then a play session a day. */
async function taught(days, abilityAt) {
  const plan = { targets: ["milk", "dog"] };
  const one = await world.enrol(clinician, plan);
  const measure = "word_comprehension";
  const usual = defaultCriterion(measure, planFor(plan).settings, null);
  const seen = await setGoal(clinician, {
    assignmentId: one.assignmentId,
    measure,
    criterion: usual,
    targetDate: "2031-01-01",
  });
  const scoring = (right) => () => Number(right-- > 0);
  const played = [];
  for (const rightAlone of [...[3, 2, 4].map(scoring), ...Array(days).fill(abilityAt)]) {
    world.clock.now += 23 * 3_600_000;
    const learner = conceptLearner((view) => ({
      ...ABILITIES.mastered,
      rightAlone: rightAlone(view),
    }));
    played.push(await one.playAndUpload({ learner, seed: ++seed, company: "clinician" }));
  }
  const report = () => readReport(clinician, { learnerId: one.learnerId });
  return { ...one, seen, played, days: played.slice(3), report };
}

const firstSentenceOf = (report) =>
  render(FamilyReport, report).match(/<\/header><p[^>]*>([^<]*)/)[1];

at("10T10:00");
const stuck = await taught(15, ({ level }) => (level < 3 ? 0.9 : 0.28));
const able = await taught(4, () => 1);

describe("with a learner who knows two cards and guesses among three", () => {
  const atGoalLevel = (...play) =>
    scoreOf(play.flatMap(answersIn).filter(({ difficulty }) => difficulty >= 3));
  function figureOf(played) {
    const [[right], [allRight, all]] = [atGoalLevel(played), pooled(played)];
    return right && right / (right + all - allRight);
  }
  const wins = stuck.days.flatMap((day) =>
    [0.3, 0.2, 0.4].map((was) => (Math.sign(figureOf(day) - was) + 1) / 2),
  );
  const nap = wins.reduce((sum, win) => sum + win) / wins.length;
  const latest = stuck.days.at(-1);

  it("the goal's chart has every day, and each agrees with the events", async () => {
    expect(stuck.days.filter((day) => byLevel(day).length > 1).length).toBeGreaterThan(10);
    const [{ points, effect, flags }] = await readGoals(clinician, stuck.learnerId);
    expect(
      points
        .slice(3)
        .map(({ whole, own, value }) => [whole.score, whole.trials, own.score, own.trials, value]),
    ).toEqual(stuck.days.map((day) => [...pooled(day), ...atGoalLevel(day), figureOf(day)]));
    expect(effect).toMatchObject({
      days: 15,
      sizes: { nap: expect.closeTo(nap), verdict: "unclear" },
    });
    expect(flags).toContain("stalled");
  });

  it("the note and the clinical report give the whole play session first, and say what is short", async () => {
    const report = await stuck.report();
    const [whole, own] = [pooled(latest), atGoalLevel(latest)];
    for (const text of [noteOf(report), textOf(ClinicalReport, report)]) {
      expect(text).toMatch(
        new RegExp(
          `Latest play [^:]+: ${percent(whole)}: ${outOf(whole)} right alone .* in all.* At the goal’s level: ${outOf(own)}\\. That is a short figure`,
        ),
      );
      expect(text).toContain(`as a whole: ${outOf(whole)} independent`);
      for (const score of byLevel(...stuck.days)) expect(text).toContain(outOf(score));
    }
    expect(textOf(ClinicalReport, report)).toMatch(
      new RegExp(`No improvement is shown\\..*NAP ${nap.toFixed(2)}.*all 15 days`),
    );
  });

  it("the family's report says so first, and gives the baseline and now at the goal's level", async () => {
    const report = await stuck.report();
    expect(firstSentenceOf(report)).toBe(
      "Test has not met the goal, and is not making progress on it at the moment.",
    );
    const text = textOf(FamilyReport, report);
    expect(text).toContain("At the start, Test got 9 of 30 right with no help (30%)");
    expect(text).toContain(
      `at the goal’s level, Test got ${outOf(atGoalLevel(...stuck.days.slice(-3)))} right`,
    );
    expect(text).toContain(`Test got ${outOf(pooled(latest))} right at the first try`);
  });

  it("the exports hold every level of every day", async () => {
    const file = (format) => exported(clinician, { format, learnerIds: [stuck.learnerId] });
    const rows = csvRowsIn(await file("summaries"));
    expect(
      rows.map((row) => [row.play_session_id, +row.independent, +row.first_attempts]).sort(),
    ).toEqual(pointsOf(stuck.played).sort());
    const trials = csvRowsIn(await file("trials")).filter(({ counts }) => counts === "TRUE");
    expect([
      trials.filter(({ outcome }) => outcome === "independent").length,
      trials.length,
    ]).toEqual(pooled(...stuck.played));
    const resources = JSON.parse((await file("fhir")).text).entry.map(({ resource }) => resource);
    expect(
      resources.filter(({ code }) => code?.coding[0].code === "concept-accuracy"),
    ).toHaveLength(rows.length);
    const goal = resources.find(({ resourceType }) => resourceType === "Goal");
    expect(goal.achievementStatus.coding[0].code).toBe("in-progress");
  });
});

describe("with a learner who has succeeded", () => {
  it("the family's report says so first, also once the goal is closed", async () => {
    expect(firstSentenceOf(await able.report())).toBe("Test has met the goal.");
    const closed = await closeGoal(clinician, able.seen, true);
    const report = await able.report();
    expect(firstSentenceOf(report)).toBe("Test has met the goal.");
    expect(textOf(FamilyReport, report)).toMatch(
      /9 of 30 .* 30 of 30 .* met this goal on .* It is now complete/,
    );
    await closeGoal(clinician, closed, false);
  });

  it("the next draft tells of an exclusion that the last note did not know", async () => {
    const { learnerId } = able;
    await saveNote(clinician, {
      learnerId,
      noteId: randomUUID(),
      basedOn: 0,
      text: "Mastered",
      withdrawn: false,
    });
    world.clock.now += 60_000;
    const exclude = (reason) =>
      excludePlaySession(clinician, { playSessionId: idOf(able.days.at(-1)), reason });
    const draft = async () => noteOf(await readReportSinceNote(clinician, learnerId));
    await exclude("A sibling played");
    expect(await draft()).toMatch(/has been excluded.*: A sibling played/);
    expect(await draft()).toContain("Before: Generalisation, ready for a probe. After: Teaching.");
    await exclude(null);
    expect(await draft()).not.toContain("Changed since the last note");
  });
});

it("the family's report does not pass over rounds that were given up", async () => {
  const one = await world.enrol(clinician);
  const game = await world.addActivity(clinician, one, spaceWalking, DEFAULT_WALK_SETTINGS);
  await game.playAndUpload(simulatedWalker({ stepMs: 2_500 }));
  await game.playAndUpload(simulatedWalker({ stepMs: 2_500, after: { steps: 3, comes: "stop" } }));
  const text = textOf(FamilyReport, await readReport(clinician, { learnerId: one.learnerId }));
  expect(text).toContain("One round since then was not finished.");
});

it("the family's report counts every chance to communicate, and says where the aim was met from the start", async () => {
  const settings = defaultSettings("natural_routine", ["milk", "dog"]);
  const one = await world.enrol(clinician, settings);
  const measure = "communicative_acts";
  const criterion = defaultCriterion(measure, settings, null);
  await setGoal(clinician, {
    assignmentId: one.assignmentId,
    measure,
    criterion,
    targetDate: "2031-01-01",
  });
  for (let sitting = 0; sitting < 4; sitting += 1) await one.playAndUpload();
  const text = textOf(FamilyReport, await readReport(clinician, { learnerId: one.learnerId }));
  expect(text).toContain("Test had 20 chances to communicate and took 20");
  expect(text).toContain("(100%). That was already at the aim.");
});

it("8 of 12 has one rounding, and only all is 100%", () => {
  const goal = { measure: "set_accuracy" };
  const shares = [8 / 12, 199 / 200, 1 / 300, 29 / 200];
  const NO_BOARDS = { independent: 0, firstAttempts: 0, setsFound: 0, activeMs: 0, hintsUsed: 0 };
  const useFigures = () => {
    const setFigures = useSetFigures();
    const ways = [
      useGoalWording().figure.bind(null, goal),
      useConceptWords().percent,
      (share) => setFigures({ ...NO_BOARDS, independentAccuracy: share }).independentAccuracy.value,
    ];
    return [...new Set(ways.map((way) => shares.map(way).join(" ")))].join("|");
  };
  expect(render(useFigures)).toBe("67% 99% 1% 15%");
});

describe("a download", async () => {
  const cookieOf = async ({ signInId: sub }) => ({
    cookie: `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`,
  });
  const owner = await cookieOf(await signIn(world.visitor, { ...clinic, password: PASSWORD }));
  const requestOf = (headers, fields) =>
    new NextRequest("http://localhost/api/exports", {
      method: "POST",
      headers,
      body: new URLSearchParams({ format: "trials", learners: learnerId, ...fields }),
    });
  const statusOf = async (...request) => (await serveExport(requestOf(...request))).status;

  it("goes to the care team alone, from Playpath's own pages", async () => {
    const others = await world.addClinic();
    expect(await statusOf({})).toBe(401);
    expect(await statusOf(await cookieOf(others.clinician))).toBe(404);
    expect(await statusOf(await cookieOf(others.admin))).toBe(403);
    expect(await statusOf({ ...owner, "sec-fetch-site": "cross-site" })).toBe(403);

    const response = await serveExport(requestOf(owner));
    expect(response.headers.get("content-disposition")).toMatch(/^attachment; .*simulated.*\.csv/);
    const bytes = new Uint8Array(await response.arrayBuffer());
    expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  });

  it.each([
    [{ format: "xml" }, "The format must be"],
    [{ learners: "" }, "id is not valid"],
    [{ from: "2030-07-09", to: "2030-07-01" }, "cannot be before"],
    [{ learners: "x".repeat(1e6) }, "1 MB"],
  ])("is refused by its cause: $1", async (fields, cause) => {
    const response = await serveExport(requestOf(owner, fields));
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(cause)]);
  });

  const readerOf = async (chunks) => {
    const file = { fileName: "a.csv", mediaType: "text/csv", chunks };
    return (await serveDownload(requestOf(owner), () => file)).body.getReader();
  };

  it("makes only what the client takes, and stops when it goes", async () => {
    const source = { made: 0, closed: false };
    const reader = await readerOf(
      (function* () {
        try {
          for (;;) yield `${++source.made}`;
        } finally {
          source.closed = true;
        }
      })(),
    );
    await reader.read();
    await reader.read();
    await reader.cancel();
    expect(source).toEqual({ made: 2, closed: true });
  });

  it("that fails half-way says so, and does not end", async () => {
    vi.spyOn(log, "error").mockImplementationOnce(() => {});
    const reader = await readerOf(
      (function* () {
        yield "a,b\r\n";
        throw new Error("The database went away");
      })(),
    );
    await reader.read();
    expect(new TextDecoder().decode((await reader.read()).value)).toBe(BROKEN_OFF);
    await expect(reader.read()).rejects.toThrow("went away");
  });
});
