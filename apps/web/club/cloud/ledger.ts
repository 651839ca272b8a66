import * as z from "zod/mini";
import { type ClubSettings, DEFAULT_SETTINGS, SETTING_SCHEMAS } from "@/club/store/settings";

/** The settings that follow a player. The rest, such as the access method, suit one device. */
export const LOOK = ["name", "back", "table"] as const;

const { name, back, table } = SETTING_SCHEMAS;

export const ledgerSchema = z.object({
  /** The server's bookmark. */
  after: z.nullable(z.uuid()),
  /** The ids of the results up to the bookmark. */
  saved: z.array(z.string()),
  look: z.object({ name, back: z.nullable(back), table: z.nullable(table) }),
});

/** What a device knows the server to hold. Losing it costs only a longer sync. */
export type Ledger = z.infer<typeof ledgerSchema>;

export const FRESH_LEDGER: Ledger = {
  after: null,
  saved: [],
  look: { name: null, back: null, table: null },
};

/** Only changes are sent, so that a device which was away does not undo another's choice. */
export function changedLook(settings: ClubSettings, agreed: Ledger["look"]) {
  const { name, back, table } = settings;
  return {
    ...(name !== null && name !== agreed.name && { name }),
    ...(back !== (agreed.back ?? DEFAULT_SETTINGS.back) && { back }),
    ...(table !== (agreed.table ?? DEFAULT_SETTINGS.table) && { table }),
  };
}
