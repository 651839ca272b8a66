import type { RowCounts } from "@playpath/clinic/database";
import type { Settings } from "../installation/settings";

const NOUNS = { Clinic: "clinic", Learner: "learner", PlaySession: "play session", Event: "event" };

/** Enough for an operator to see that it is the clinic that they meant. */
export function contentsOf(counts: RowCounts): string {
  const parts = Object.entries(NOUNS).map(([table, noun]) => {
    const count = counts.get(table) ?? 0;
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  });
  return new Intl.ListFormat("en-GB").format(parts);
}

export const databaseOf = ({ dataDir, databaseUrl }: Settings) =>
  databaseUrl ? "the database in DATABASE_URL" : `the database in ${dataDir}`;
