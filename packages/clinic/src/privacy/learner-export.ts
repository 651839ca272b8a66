import type { Client } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { staffNamesOf } from "../auth/audit";
import { readRecord } from "../auth/learner-scope";
import { type ZipEntry, zipStream } from "../files/write-zip";
import { columnList, columnsOf, learnerTables, PRIVATE_FILES, quoted } from "./learner-tables";

const PAGE = 500;

/** What opens a learner's link, or shows that a guess at it is right. */
const isSecret = (column: string) => /hash$|secret|token|^sealed/i.test(column);

const guide = (exportedAt: Date) => `Everything that Playpath stores about one learner.
Exported ${exportedAt.toISOString()}. It identifies them: keep it as you would their record.

records/     One JSON file for each table of the database, with this learner's rows.
             Start with Learner.json. PlaySession.json and Event.json hold all of their play,
             and AuditEntry.json says who has opened or changed the record.
staff.json   The names of the staff whose ids appear in the records.
files/       Their own photographs, the pictures of their AAC board, and the descriptions of
             the concepts that were made for them, each named by its SHA-256.

Times carry their offset from UTC. Left out are the secrets of the learner's links and devices,
and the shared logs of group rooms: their own part in a group is among their play sessions.
`;

/** One table's rows as JSON texts, a page at a time, so that no query holds the database long. */
async function* pagesOf(db: Client, table: string, condition: string, learnerId: string) {
  const columns = await columnsOf(db, table);
  const shown = columns.filter(({ name, isBytes }) => !isBytes && !isSecret(name));
  const key = columnList(columns.filter(({ inKey }) => inKey).map(({ name }) => name));
  const from = quoted(table);
  const select = (after: string) => `
    SELECT (SELECT to_json(shown)::text FROM (SELECT ${columnList(shown.map(({ name }) => name))}) shown) AS json,
           (SELECT to_json(place)::text FROM (SELECT ${key}) place) AS place
    FROM (SELECT * FROM ${from} WHERE ${condition} ${after} ORDER BY ${key} LIMIT ${PAGE}) page`;
  const onwards = `AND (${key}) > (SELECT ${key} FROM json_populate_record(NULL::${from}, $2::json))`;

  type Row = { json: string; place: string };
  let rows = await db.$queryRawUnsafe<Row[]>(select(""), learnerId);
  while (rows.length > 0) {
    yield rows.map(({ json }) => json);
    const last = rows[PAGE - 1];
    rows = last ? await db.$queryRawUnsafe<Row[]>(select(onwards), learnerId, last.place) : [];
  }
}

async function* filesOf(db: Client, learnerId: string): AsyncGenerator<ZipEntry> {
  type File = { sha256: string; path: string };
  const written = new Set<string>();
  for (const { sha256, path } of await db.$queryRawUnsafe<File[]>(PRIVATE_FILES, learnerId)) {
    const { bytes } = await db.blob.findUniqueOrThrow({ where: { sha256 } });
    written.add(sha256);
    yield { path: `files/${sha256}${path.slice(path.lastIndexOf("."))}`, content: bytes };
  }
  const pictures = await db.boardPicture.findMany({ where: { learnerId }, omit: { bytes: true } });
  for (const { sha256, extension } of pictures.filter((one) => !written.has(one.sha256))) {
    const { bytes } = await db.boardPicture.findFirstOrThrow({ where: { learnerId, sha256 } });
    yield { path: `files/${sha256}.${extension}`, content: bytes };
  }
}

async function* entriesOf(actor: StaffActor, learnerId: string): AsyncGenerator<ZipEntry> {
  const { db, now } = backendOf(actor);
  const staff = await staffNamesOf(db, actor);
  const mentioned = new Set<(typeof staff)[number]>();

  async function* asList(pages: AsyncIterable<string[]>) {
    let before = "[\n";
    for await (const page of pages) {
      const text = page.join(",\n");
      for (const member of staff) if (text.includes(member.id)) mentioned.add(member);
      yield before + text;
      before = ",\n";
    }
    yield before === "[\n" ? "[]\n" : "\n]\n";
  }

  yield { path: "README.txt", content: [guide(now())] };
  for (const { table, condition } of await learnerTables(db)) {
    const content = asList(pagesOf(db, table, condition, learnerId));
    yield { path: `records/${table}.json`, content };
  }
  yield { path: "staff.json", content: [JSON.stringify([...mentioned], null, 2)] };
  yield* filesOf(db, learnerId);
  // An erasure part-way through would otherwise leave a sound zip with half of a record.
  await db.learner.findUniqueOrThrow({ where: { id: learnerId }, select: { id: true } });
}

/** A zip of all that is stored about one learner. Nothing is read until its bytes are asked for. */
export async function exportLearner(actor: StaffActor, learnerId: string) {
  await readRecord(actor, { learnerId }, "learner.exported", async () => null);
  return zipStream(entriesOf(actor, learnerId));
}
