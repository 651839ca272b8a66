import "fake-indexeddb/auto";
import type { DeviceProgram } from "@playpath/clinic";
import type {
  Activity,
  ActivityEvent,
  PlaySessionHeader,
  StopReason,
  Upload,
} from "@playpath/game-core";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { vi } from "vitest";
import type { Assignment } from "@/learner/program/agenda";
import { openJournal } from "@/learner/recording/journal";
import { admitLearner } from "@/learner/storage/learners";
import { openStore } from "@/learner/storage/store";
import { randomId } from "@/shared/api/random";
import { Problem, type ProblemKind } from "@/shared/play/problem";
import { createRunner, type Journal } from "@/shared/play/runner";
import type { Api } from "./api";

interface Climb {
  settings: { limitMs?: number };
  content: null;
  progress: { level: number | null };
  state: { level: number; dueAt: number | null; limitMs?: number; ended: boolean };
  input: { type: "climb"; note?: string };
  event: ActivityEvent & { payload: { level: number; reason: StopReason | null } };
  view: { level: number };
  summary: { stopReason: StopReason | null; trials: number; level: number | null };
}

/** The least that an activity can be: each input climbs a level, and waiting too long completes it. */
export const climb: Activity<Climb> = {
  key: "climb",
  rulesVersion: 1,
  hazard: null,
  initialProgress: { level: null },
  loadContent: () => ({ ok: true, value: { content: null, releases: [] } }),
  exclude: (settings) => settings,
  topLevel: () => null,
  start: ({ settings, progress }) => ({
    ...settings,
    level: progress.level ?? 0,
    dueAt: null,
    ended: false,
  }),
  step(state, input) {
    const record = (next: Climb["state"], reason: StopReason | null) => ({
      state: next,
      events: [
        {
          kind: reason ? "stop" : "trial",
          version: 1,
          payload: { level: next.level, reason },
          detail: null,
        },
      ],
    });
    if (state.ended) return { state, events: [] };
    if (input.type === "stop") return record({ ...state, ended: true }, input.reason);
    if (input.type === "climb") {
      const dueAt = state.limitMs ? input.at + state.limitMs : null;
      return record({ ...state, level: state.level + 1, dueAt }, null);
    }
    const due = state.dueAt !== null && input.at >= state.dueAt;
    return due ? record({ ...state, ended: true }, "completed") : { state, events: [] };
  },
  nextDeadline: (state) => state.dueAt,
  view: ({ level }) => ({ level }),
  supervision: {
    trial: () => null,
    offers: () => [],
    obey: (state) => ({ state, events: [] }),
    line: ({ kind }) => ({ what: kind }),
  },
  summarise: (events) => ({
    stopReason: events.at(-1)?.payload.reason ?? null,
    trials: events.filter(({ kind }) => kind === "trial").length,
    level: events.at(-1)?.payload.level ?? null,
  }),
  advance: (progress, { level }) => ({ level: level ?? progress.level }),
};

export const ASSIGNMENT = {
  id: "assignment",
  activity: climb.key,
  held: false,
  revision: 1,
  timesPerDay: 1,
  dailyMaximum: 2,
  progress: { level: null },
} as Assignment;

export const programOf = (id: string, changes: Partial<DeviceProgram> = {}) =>
  ({
    learner: { id, avatar: "leaf", timeZone: "Pacific/Auckland", offlineDays: 14 },
    assignments: [ASSIGNMENT],
    releases: [],
    recentPlay: [],
    links: [],
    servedAt: Date.now(),
    ...changes,
  }) as DeviceProgram;

/** An empty device with one learner, Ash, and a server on which each token is a learner's id. */
export async function testDevice() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  const store = openStore();
  const server = {
    failure: null as ProblemKind | null,
    holding: false,
    pairings: 0,
    erased: [] as string[],
    uploads: [] as (Upload & { credential: string })[],
  };
  async function answer<T>(give: () => T): Promise<T> {
    if (server.failure) throw new Problem(server.failure);
    return give();
  }
  const api: Api = {
    pair: (link) =>
      answer(() => {
        const learnerId = "token" in link ? link.token : link.code;
        return { learnerId, credential: `${learnerId} ${++server.pairings}`, avatar: "leaf" };
      }),
    program: (credential) => answer(() => programOf(credential.replace(/ \d+$/, ""))),
    upload: (credential, upload) =>
      answer(() => {
        server.uploads.push({ ...upload, credential });
        return { held: server.holding ? upload.events.length : 0 };
      }),
    erased: (credentials) =>
      answer(() => credentials.map((one) => server.erased.includes(one.replace(/ \d+$/, "")))),
    avatar: () => answer(() => "leaf"),
    received: () => answer(() => {}),
    files: () => answer(() => new Map()),
  };
  await admitLearner(store, api, { token: "ash" });
  /** A connection of the test's own, for arranging and inspecting what is stored. */
  const db = await openDB("playpath");

  function begin(
    changes: Partial<PlaySessionHeader<Climb>> & { learnerId?: string } = {},
    through = (journal: Journal) => journal,
  ) {
    const { learnerId = "ash", ...rest } = changes;
    const header: PlaySessionHeader<Climb> = {
      id: randomId(),
      assignmentId: ASSIGNMENT.id,
      assignmentRevision: 1,
      activity: climb.key,
      rulesVersion: 1,
      seed: 1,
      language: "en",
      settings: {},
      progress: climb.initialProgress,
      manifest: [],
      company: "unknown",
      justTrying: false,
      startedAt: new Date().toISOString(),
      ...rest,
    };
    const journal = openJournal(store, { tab: "this tab", learnerId, header });
    return createRunner(climb, header, null, through(journal));
  }

  async function play(trials: number, changes: Parameters<typeof begin>[0] = {}): Promise<void> {
    const runner = begin(changes);
    for (let trial = 0; trial < trials; trial++) await runner.send({ type: "climb" });
    await runner.send({ type: "stop", reason: "learner_stop" });
  }

  const unsent = async () =>
    (await db.getAll("outbox")).map(
      ({ kind, payload }) => (payload as Climb["event"]["payload"]).reason ?? kind,
    );
  return { store, db, page, api, server, begin, play, unsent };
}

/** Every clock and timer but `setImmediate`, on which the stand-in for IndexedDB runs. */
export const CLOCKS = [
  "Date",
  "performance",
  "setTimeout",
  "clearTimeout",
  "setInterval",
  "clearInterval",
] as const;
