import { RESULTS_A_PAGE } from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import * as z from "zod/mini";
import type { Save } from "@/club/store/save";
import { type ClubSettings, DEFAULT_SETTINGS, SETTING_SCHEMAS } from "@/club/store/settings";
import type { Api, Entry } from "./identity";

/** The settings that follow a player. The rest, such as the access method, suit one device. */
const LOOK = ["name", "back", "table"] as const;

const { name, back, table } = SETTING_SCHEMAS;

export const ledgerSchema = z.object({
  /** The server's bookmark. */
  after: z.nullable(z.uuid()),
  /** The ids of the results up to the bookmark. */
  saved: z.array(z.string()),
  look: z.object({ name, back: z.nullable(back), table: z.nullable(table) }),
});

/** What a device knows the server to hold. Losing it costs only a longer sync. */
type Ledger = z.infer<typeof ledgerSchema>;

export const FRESH_LEDGER: Ledger = {
  after: null,
  saved: [],
  look: { name: null, back: null, table: null },
};

/** Only changes are sent, so that a device which was away does not undo another's choice. */
function changedLook(settings: ClubSettings, agreed: Ledger["look"]) {
  const { name, back, table } = settings;
  return {
    ...(name !== null && name !== agreed.name && { name }),
    ...(back !== (agreed.back ?? DEFAULT_SETTINGS.back) && { back }),
    ...(table !== (agreed.table ?? DEFAULT_SETTINGS.table) && { table }),
  };
}

type Sync = Api["club"]["sync"]["mutate"];
type SyncCall = (page: Parameters<Sync>[0]) => Promise<Awaited<ReturnType<Sync>>>;
export type Standing = Awaited<ReturnType<SyncCall>>["standing"];

/** Brings a device's save and the server's to the same results and look. */
export function createSyncer(save: Save, ledgers: Entry<Ledger>, call: SyncCall) {
  function unsaved({ saved }: Ledger) {
    const ids = new Set(saved);
    return save.read().results.filter(({ id, mode }) => mode.kind !== "online" && !ids.has(id));
  }

  const lookToSend = ({ look }: Ledger) => changedLook(save.read().settings, look);

  /** A result that this device has lost or cannot read is fetched again. */
  function openLedger(): Ledger {
    const ledger = ledgers.read();
    const held = new Set(save.read().results.map(({ id }) => id));
    return ledger.saved.every((id) => held.has(id))
      ? ledger
      : { ...FRESH_LEDGER, look: ledger.look };
  }

  async function exchangePage(ledger: Ledger, offered: Set<string>) {
    const before = save.read().settings;
    const results = unsaved(ledger)
      .filter(({ id }) => !offered.has(id))
      .slice(0, RESULTS_A_PAGE);
    const page = await call({ after: ledger.after, results, look: lookToSend(ledger) });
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

    const saved = [...(page.fromStart ? [] : ledger.saved), ...received.map(({ id }) => id)];
    const next = { after: page.after, saved, look: page.look };
    ledgers.write(next);
    const more =
      page.more ||
      unsaved(next).some(({ id }) => !offered.has(id)) ||
      Object.keys(lookToSend(next)).length > 0;
    return { next, more, page };
  }

  return {
    hasNews(): boolean {
      const ledger = ledgers.read();
      return unsaved(ledger).length + Object.keys(lookToSend(ledger)).length > 0;
    },
    /** `problems` has the server's reason for each result that it would not take. */
    async run(): Promise<{ standing: Standing; problems: string[] }> {
      const offered = new Set<string>();
      const problems: string[] = [];
      for (let ledger = openLedger(); ; ) {
        const { next, more, page } = await exchangePage(ledger, offered);
        problems.push(...page.refused.map(({ problem }) => problem));
        if (!more) return { standing: page.standing, problems };
        ledger = next;
      }
    },
  };
}
