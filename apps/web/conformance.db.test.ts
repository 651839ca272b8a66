// Takes every registered activity, and the example, through all that the platform does with one.
// It knows no activity: what it expects comes from the events that were played.

import { randomUUID } from "node:crypto";
import * as clinic from "@playpath/clinic";
import { defaultCriterion, ERASURE_WORD, measuresFor } from "@playpath/clinic/inputs";
import {
  csvRowsIn,
  exported,
  exportedRecord,
  openTestWorld,
  tablesHolding,
} from "@playpath/clinic/testing";
import {
  DEFAULT_ACCESS_PROFILE,
  figureOf,
  SUMMARY_COLUMNS,
  TRIAL_COLUMNS,
} from "@playpath/game-core";
import { ACTIVITIES, OUTCOMES, reportingOf } from "@playpath/game-core/schemas";
import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { prerender } from "react-dom/static";
import { afterAll, describe, expect, it, vi } from "vitest";
import { ACTIVITIES as LISTED } from "@/activities/playables";
import { ACTIVITIES as STAFF } from "@/activities/registry";
import { MirrorScreen } from "@/learner/preview/mirror-screen";
import { ApiProvider } from "@/shared/api/api-provider";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { pageIn } from "@/shared/fit/page";
import { ProfileContext } from "@/shared/staff-pages/profile";
import { STAFF_LOCALE } from "@/staff/messages";
import { useVisitNote } from "@/staff/outcomes/notes/use-visit-note";
import { FactsCard } from "@/staff/outcomes/replay/side-cards";
import { UsualResults } from "@/staff/outcomes/results/learner-results";
import { ClinicalReport } from "./staff/outcomes/reports/clinical-report";
import { FamilyReport } from "./staff/outcomes/reports/family-report";

// Pages are rendered here without a browser, so there is no window to measure.
vi.mock("./shared/play/viewport", () => {
  const useViewport = () => ({ width: 1024, height: 768 });
  return { useViewport, usePage: () => pageIn(useViewport(), DEFAULT_ACCESS_PROFILE) };
});
vi.stubGlobal("matchMedia", () => ({ matches: false }));

const DAY_MS = 86_400_000;
const BASELINE_SESSIONS = 3;

const world = await openTestWorld();
afterAll(world.close);
const { clinician, admin } = await world.addClinic();

/** A missing message, or one that lacks a value, fails the test. */
async function htmlOf(Component, props) {
  const errors = [];
  const onError = (error) => void errors.push(error);
  const page = createElement(ApiProvider, null, createElement(Component, props));
  const { prelude } = await prerender(
    createElement(
      NextIntlClientProvider,
      { ...STAFF_LOCALE, onError },
      createElement(ProfileContext, { value: { name: "Test Staff" } }, page),
    ),
    { onError },
  );
  const html = await new Response(prelude).text();
  expect(errors).toEqual([]);
  return html;
}

it("has the example, in every registry", () => {
  const keys = Object.keys(ACTIVITIES).sort();
  expect(keys).toContain("example");
  expect([Object.keys(STAFF).sort(), Object.keys(LISTED).sort()]).toEqual([keys, keys]);
});

it("has no two activities with one key for a measure", () => {
  const keys = [...OUTCOMES.values()].flatMap(({ measures }) => Object.keys(measures));
  expect(keys).toEqual([...new Set(keys)]);
});

describe.each(Object.entries(ACTIVITIES))("%s", async (activity, contract) => {
  const { rules, outcomes } = contract;
  const settings = contract.tryOut({ targets: ["milk", "ball"] });
  const [measure] = measuresFor({ activity, settings });
  const plays = [];
  const learner = await world.enrol(clinician);
  const { learnerId } = learner;
  await clinic.removeAssignment(clinician, learner.assignmentId, true);
  const game = await world.addActivity(clinician, learner, rules, settings);
  await clinic.setGoal(clinician, {
    assignmentId: game.assignmentId,
    measure,
    criterion: defaultCriterion(measure, settings, null),
    targetDate: "2099-01-01",
  });
  for (let seed = 1; seed <= BASELINE_SESSIONS + 2; seed += 1) {
    plays.push(await game.playAndUpload(contract.simulatedLearner(), { seed }));
    world.clock.now += DAY_MS;
  }

  const playedOf = ({ playSession: { settings, progress }, events }) => ({
    settings,
    startProgress: progress,
    summary: rules.summarise(events),
  });
  const observed = (play) => outcomes.observe(playedOf(play));
  const trialsOf = (play) => outcomes.trials(play.events, playedOf(play), observed(play));
  const idOf = ({ playSession }) => playSession.id;
  const scoreOf = (parts) => [figureOf(parts).score, figureOf(parts).trials];
  /** Of each play session, from points that name theirs. */
  const scoresIn = (points) =>
    plays.map((play) => scoreOf(points.filter((one) => one.playSessionId === idOf(play))));
  const scores = () => plays.map((play) => scoreOf(observed(play)));
  const exportOf = (format) => exported(clinician, { format, learnerIds: [learnerId] });

  it("is assigned, described to staff, and delivered to a device that can load it", async () => {
    const { assignments } = await clinic.programForDevice(learner.device);
    expect(assignments).toMatchObject([{ id: game.assignmentId, activity }]);
    expect(contract.settings.parse(assignments[0].settings)).toMatchObject(settings);
    expect((await LISTED[activity].load()).rules).toBe(rules);
    expect(LISTED[activity].hazard).toBe(rules.hazard);
    const Title = () => STAFF[activity].useDescription(settings).title;
    expect(await htmlOf(Title)).toMatch(/\w/);
  });

  it("is played to its end, and every event is stored, once", async () => {
    await clinic.recordUpload(learner.device, plays[0]);
    expect(await clinic.readSetAside(clinician, learnerId)).toMatchObject({
      quarantined: { events: 0 },
    });
    for (const play of plays) {
      const { playSession } = await clinic.readPlaySession(clinician, idOf(play));
      const { trials } = rules.summarise(play.events);
      expect(trials).toBeGreaterThan(0);
      expect(playSession).toMatchObject({ stopReason: "completed", missingEvents: 0, trials });
    }
  });

  it("observes its own measures, with sound figures", () => {
    for (const one of plays.flatMap(observed)) {
      expect(outcomes.measures[one.measure]).toHaveProperty("reporting");
      expect(one.score).toBeGreaterThanOrEqual(0);
      if (outcomes.measures[one.measure].unit === "share")
        expect(one.score).toBeLessThanOrEqual(one.base);
    }
    expect(Math.min(...scores().flat())).toBeGreaterThan(0);
  });

  it("takes its goal from the baseline into teaching", async () => {
    const [goal] = await clinic.readGoals(clinician, learnerId);
    expect(goal.changes[0]).toMatchObject({ from: "baseline", to: "teaching" });
    expect(goal.points.map(({ phase }) => phase)).toEqual([
      ...Array(BASELINE_SESSIONS).fill("baseline"),
      ...["teaching", "teaching"],
    ]);
    expect(goal.points.map(({ whole }) => [whole.score, whole.trials])).toEqual(scores());
  });

  it("is charted on the learner's page", async () => {
    const [results] = await clinic.readResults(clinician, { learnerId, activity });
    const { points } = results.assignments.find(({ played }) => played);
    expect(scoresIn(points)).toEqual(scores());
    const chart = createElement(STAFF[activity].Results ?? UsualResults, { results });
    const value = { learnerId, timeZone: "UTC" };
    const html = await htmlOf(ResultsLearner, { value, children: chart });
    expect(html).toContain('<svg role="img"');
    expect(html).not.toMatch(/undefined|NaN|\[object/);
  });

  it("is shown on the evidence page", async () => {
    const { series, calendar } = await clinic.readEvidence(clinician, { learnerId });
    expect(scoresIn(series.flatMap(({ points }) => points))).toEqual(scores());
    expect(calendar.doses.map(({ assignmentId }) => assignmentId)).toContain(game.assignmentId);
  });

  it("is replayed by its rules, on its own screen, with the facts of each answer", async () => {
    const play = plays.at(-1);
    const replay = await clinic.readReplay(clinician, idOf(play));
    expect(replay.shortfall).toBeNull();
    expect(replay.answers.map(({ seq }) => seq)).toEqual(
      trialsOf(play).map(({ event }) => event.seq),
    );
    const frame = replay.frames.find(({ answer }) => answer !== null);
    const moment = { activity, profile: DEFAULT_ACCESS_PROFILE, view: frame.view, origin: 0 };
    expect(await htmlOf(MirrorScreen, { loaded: replay.loaded, moment })).toContain("<button");
    expect(await htmlOf(FactsCard, { replay, frame })).toContain("<dl");
  });

  it("is replayed from its stored events where one is missing", async () => {
    const other = await world.enrol(clinician);
    const theirs = await world.addActivity(clinician, other, rules, settings);
    const play = await theirs.play(contract.simulatedLearner());
    await clinic.recordUpload(other.device, { ...play, events: play.events.slice(1) });
    const { shortfall, frames, answers } = await clinic.readReplay(clinician, idOf(play));
    expect(shortfall).toBe("missing");
    const drawn = frames.filter(({ still, answer }) => still && answer !== null);
    expect(new Set(drawn.map(({ answer }) => answer))).toEqual(
      new Set(answers.map(({ seq }) => seq)),
    );
  });

  it("is in both reports and the visit note, with the same figures", async () => {
    const report = await clinic.readReport(clinician, { learnerId });
    const [{ series }] = report.activities;
    expect(scoresIn(series.flatMap(({ points }) => points))).toEqual(scores());
    const Note = () => useVisitNote(report);
    const [score] = scores().at(-1);
    for (const Page of [ClinicalReport, FamilyReport, Note]) {
      const html = await htmlOf(Page, { report });
      expect(html).toMatch(new RegExp(`\\b${score} `));
      expect(html).not.toMatch(/undefined|NaN|\[object/);
    }
    expect(await htmlOf(ClinicalReport, { report })).toContain('<svg role="img"');
  });

  it("has a CSV row for each response, with no cell that lacks a column", async () => {
    const rows = csvRowsIn(await exportOf("trials"));
    const trials = plays.flatMap(trialsOf);
    expect(rows.map(({ event }) => Number(event))).toEqual(trials.map(({ event }) => event.seq));
    const columns = [...TRIAL_COLUMNS, ...(outcomes.columns?.trials ?? [])];
    expect(columns).toEqual(
      expect.arrayContaining(trials.flatMap(({ cells }) => Object.keys(cells))),
    );
    expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(columns));
  });

  it("has a CSV row and a FHIR Observation for each point, and a FHIR Goal", async () => {
    const { series } = await clinic.readEvidence(clinician, { learnerId });
    const points = series.flatMap(({ points }) => points);
    const { kind, fhirCode } = reportingOf(points[0]);
    const rows = csvRowsIn(await exportOf("summaries"));
    expect(rows).toMatchObject(points.map(() => ({ activity, kind, counts: "TRUE" })));
    expect(Object.keys(rows[0])).toEqual(
      expect.arrayContaining([...SUMMARY_COLUMNS, ...(outcomes.columns?.summaries ?? [])]),
    );

    const resources = JSON.parse((await exportOf("fhir")).text).entry.map((one) => one.resource);
    const ofType = (type) => resources.filter(({ resourceType }) => resourceType === type);
    expect(ofType("Goal")).toHaveLength(1);
    expect(ofType("Observation")).toMatchObject(
      points.map(() => ({ code: { coding: [fhirCode] } })),
    );
    expect(new Set(resources.map(({ id }) => id)).size).toBe(resources.length);
  });

  it("has its JSON Lines, if it publishes any, and all of its events in the learner's record", async () => {
    const lines = plays.flatMap(({ events }) => outcomes.jsonLines?.(events) ?? []);
    expect((await exportOf("jsonl")).text).toBe(lines.map((line) => `${line}\n`).join(""));
    const record = await exportedRecord(clinician, learnerId);
    expect(record.rows("Event")).toHaveLength(plays.flatMap(({ events }) => events).length);
  });

  it("obeys a supervising clinician's pause, resume and stop, and records who gave them", async () => {
    const player = contract.simulatedLearner();
    const orders = ["pause", "resume", "stop"];
    const waiting = [...orders];
    const views = [];
    const inputs = plays.at(-1).events.flatMap(({ inputs }) => inputs);
    const midway = inputs.filter(({ type }) => type !== "tick").length / 2;
    const supervised = (view, random) => {
      if (views.push(view) < midway || waiting.length === 0) return player(view, random);
      const order = { name: waiting.shift(), chosen: [] };
      const input = {
        type: "command",
        id: randomUUID(),
        by: clinician.id,
        presentation: null,
        order,
      };
      return { afterMs: 0, input };
    };
    const play = await game.playAndUpload(supervised);
    const { playSession } = await clinic.readPlaySession(clinician, idOf(play));
    expect(playSession.stopReason).toBe("clinician_stop");
    expect(await clinic.readOverrides(clinician, idOf(play))).toMatchObject(
      orders.map((name) => ({ order: { name }, by: "Test Staff" })),
    );
    expect(trialsOf(play).map(({ event }) => rules.supervision.line(event))).not.toContain(null);
    expect(await htmlOf(STAFF[activity].LiveStatus, { view: views.at(-4) })).toMatch(/\d/);
  });

  it("leaves nothing behind when its learner is erased", async () => {
    const traces = [learnerId, game.assignmentId, ...plays.map(idOf)];
    expect(await tablesHolding(world.service, traces)).toContain("Event");
    const named = { learnerId, confirmation: "Test Learner" };
    await clinic.requestErasure(clinician, named);
    await clinic.approveErasure(admin, { learnerId, confirmation: ERASURE_WORD });
    expect(await tablesHolding(world.service, traces.slice(1))).toEqual([]);
  });
});
