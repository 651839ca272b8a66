import type { DailyVerdict } from "@playpath/clinic";
import { RESULTS_A_PAGE } from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import { useEffect, useSyncExternalStore } from "react";
import * as z from "zod/mini";
import {
  type ClubSettings,
  DAILY_RUNS_KEY,
  DEFAULT_SETTINGS,
  type Save,
  SETTING_SCHEMAS,
  SYNC_STATE_KEY,
  save,
} from "@/club/store/save";
import { useInterval, useListener } from "@/shared/browser/effects";
import { createObservable } from "@/shared/observable";
import {
  type Api,
  asPlayer,
  type Entry,
  entryAt,
  hasPlayer,
  NO_SPACE,
  refusalOf,
} from "./identity";

const runSchema = z.object({
  matchId: z.string(),
  date: z.string(),
  version: z.int(),
  claims: z.readonly(
    z.array(z.object({ cards: z.readonly(z.tuple([z.int(), z.int(), z.int()])), at: z.number() })),
  ),
});
type DailyRun = z.infer<typeof runSchema>;

/** Finished Daily Challenges that the server has not judged yet. */
const unjudged = entryAt(DAILY_RUNS_KEY, z.array(runSchema), []);

const without = ({ matchId }: DailyRun) => unjudged.read().filter((run) => run.matchId !== matchId);

/** Rejects if the server cannot be reached. The run then waits for the next sync. */
export async function sendRun(run: DailyRun): Promise<DailyVerdict> {
  unjudged.write([...without(run), run]);
  const verdict = await asPlayer((api) => api.club.finishDaily.mutate(run)).catch((error) => {
    if (refusalOf(error) !== "BAD_REQUEST") throw error;
    return { fault: "does_not_replay" } as const;
  });
  unjudged.write(without(run));
  return verdict;
}

async function sendWaitingRuns(): Promise<void> {
  for (const run of unjudged.read()) await sendRun(run);
}

/** The settings that follow a player. The rest, such as the access method, suit one device. */
const LOOK = ["name", "back", "table"] as const;

const { name, back, table } = SETTING_SCHEMAS;

const syncStateSchema = z.object({
  /** The server's bookmark. */
  after: z.nullable(z.uuid()),
  /** The ids of the results up to the bookmark. */
  saved: z.array(z.string()),
  look: z.object({ name, back: z.nullable(back), table: z.nullable(table) }),
});

/** What a device knows the server to hold. Losing it costs only a longer sync. */
type SyncState = z.infer<typeof syncStateSchema>;

export const NEVER_SYNCED: SyncState = {
  after: null,
  saved: [],
  look: { name: null, back: null, table: null },
};

/** Only changes are sent, so that a device which was away does not undo another's choice. */
function changedLook(settings: ClubSettings, agreed: SyncState["look"]) {
  const { name, back, table } = settings;
  return {
    ...(name !== null && name !== agreed.name && { name }),
    ...(back !== (agreed.back ?? DEFAULT_SETTINGS.back) && { back }),
    ...(table !== (agreed.table ?? DEFAULT_SETTINGS.table) && { table }),
  };
}

type Sync = Api["club"]["sync"]["mutate"];
type SyncCall = (page: Parameters<Sync>[0]) => Promise<Awaited<ReturnType<Sync>>>;
type Standing = Awaited<ReturnType<SyncCall>>["standing"];

/** Brings a device's save and the server's to the same results and look. */
export function createSyncer(save: Save, syncStates: Entry<SyncState>, call: SyncCall) {
  function unsaved({ saved }: SyncState) {
    const ids = new Set(saved);
    return save.read().results.filter(({ id, mode }) => mode.kind !== "online" && !ids.has(id));
  }

  const lookToSend = ({ look }: SyncState) => changedLook(save.read().settings, look);

  /** A result that this device has lost or cannot read is fetched again. */
  function openSyncState(): SyncState {
    const synced = syncStates.read();
    const held = new Set(save.read().results.map(({ id }) => id));
    return synced.saved.every((id) => held.has(id))
      ? synced
      : { ...NEVER_SYNCED, look: synced.look };
  }

  async function exchangePage(synced: SyncState, offered: Set<string>) {
    const before = save.read().settings;
    const results = unsaved(synced)
      .filter(({ id }) => !offered.has(id))
      .slice(0, RESULTS_A_PAGE);
    const page = await call({ after: synced.after, results, look: lookToSend(synced) });
    for (const { id } of results) offered.add(id);

    const received = page.results.flatMap((result) => resultSchema.safeParse(result).data ?? []);
    save.addResults(received);
    const { settings } = save.read();
    // A choice that was made while the page travelled is the newer one.
    const chosenElsewhere = LOOK.filter(
      (key) => settings[key] === before[key] && ![null, settings[key]].includes(page.look[key]),
    );
    if (chosenElsewhere.length > 0) {
      save.change(Object.fromEntries(chosenElsewhere.map((key) => [key, page.look[key]])));
    }

    const saved = [...(page.fromStart ? [] : synced.saved), ...received.map(({ id }) => id)];
    const next = { after: page.after, saved, look: page.look };
    syncStates.write(next);
    const more =
      page.more ||
      unsaved(next).some(({ id }) => !offered.has(id)) ||
      Object.keys(lookToSend(next)).length > 0;
    return { next, more, page };
  }

  return {
    hasNews(): boolean {
      const synced = syncStates.read();
      return unsaved(synced).length + Object.keys(lookToSend(synced)).length > 0;
    },
    /** `problems` has the server's reason for each result that it would not take. */
    async run(): Promise<{ standing: Standing; problems: string[] }> {
      const offered = new Set<string>();
      const problems: string[] = [];
      for (let synced = openSyncState(); ; ) {
        const { next, more, page } = await exchangePage(synced, offered);
        problems.push(...page.refused.map(({ problem }) => problem));
        if (!more) return { standing: page.standing, problems };
        synced = next;
      }
    },
  };
}

const RETRY_MS = 15_000;

export interface CloudStatus {
  /** `unused` until there is something to save. */
  readonly state: "unused" | "saving" | "saved" | "unreachable" | "no_space";
  /** As last heard. */
  readonly standing: Standing | null;
  readonly problems: readonly string[];
}

const syncer = createSyncer(save, entryAt(SYNC_STATE_KEY, syncStateSchema, NEVER_SYNCED), (page) =>
  asPlayer((api) => api.club.sync.mutate(page)),
);
export const cloudStatus = createObservable<CloudStatus>({
  state: "unused",
  standing: null,
  problems: [],
});
let last: Promise<unknown> = Promise.resolve();
let waiting: Promise<boolean> | null = null;

const publish = (changes: Partial<CloudStatus>) =>
  cloudStatus.set({ ...cloudStatus.get(), ...changes });

async function run(): Promise<boolean> {
  waiting = null;
  // Looking round the Club makes nobody a player.
  if (!hasPlayer() && save.read().results.length === 0) return true;
  publish({ state: "saving" });
  try {
    await sendWaitingRuns();
    publish({ ...(await syncer.run()), state: "saved" });
    return true;
  } catch (error) {
    publish({ state: refusalOf(error) === NO_SPACE ? "no_space" : "unreachable" });
    return false;
  }
}

/** Says whether the save is now up to date, and never rejects. One sync runs at a time. */
export function syncNow(): Promise<boolean> {
  waiting ??= last.then(run);
  last = waiting;
  return waiting;
}

/** Syncs now, after every change that matters, and until it succeeds. */
export function useKeepSynced(): void {
  const isIn = (state: CloudStatus["state"]) => cloudStatus.get().state === state;
  useEffect(() => save.subscribe(() => !isIn("saving") && syncer.hasNews() && syncNow()), []);
  useInterval(RETRY_MS, () => isIn("unreachable") && syncNow());
  useListener("window", "online", syncNow);
  useListener("document", "visibilitychange", () => document.hidden || syncNow());
  useEffect(() => void syncNow(), []);
}

/** Asks afresh when a screen that shows it opens. */
export function useCloudStatus() {
  useEffect(() => void syncNow(), []);
  return useSyncExternalStore(cloudStatus.subscribe, cloudStatus.get);
}
