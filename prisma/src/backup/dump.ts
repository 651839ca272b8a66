import { createHash, randomBytes } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { PassThrough } from "node:stream";
import { isDeepStrictEqual, promisify } from "node:util";
import { gzip } from "node:zlib";
import type pg from "pg";
import { keepingAlive, withConnection } from "../base/connection";
import { DatabaseError, reasonOf } from "../base/database-error";
import { flushPath } from "../base/disk";
import { readHistory, tryHoldingHistory } from "../migrations/migrate";
import { listTables, namesOf, PLAIN_SETTINGS, quoted, type Table } from "./catalog";
import { type Batch, encrypt, FIRST_LINE, type Header, type Identity } from "./format";
import { openBackup } from "./reader";
import { selectRemovals } from "./removals";

const compress = promisify(gzip);

type Append = (line: Header | Batch) => Promise<void>;

/** `write` is given a draft's name. Until it has succeeded, `file` stays as it was. */
export async function writeAside<T>(file: string, write: (draft: string) => Promise<T>) {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const result = await write(draft);
    flushPath(draft);
    await rename(draft, file);
    flushPath(dirname(file));
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes the lines that `fill` gives to a new file, and has it on the disk before it returns. */
export async function writeBackupFile<T>(
  file: string,
  fill: (append: Append) => Promise<T>,
  passphrase?: string,
): Promise<T> {
  const plain = new PassThrough();
  const bytes = passphrase ? await encrypt(plain, passphrase) : plain;
  const handle = await open(file, "wx", 0o600);
  const saving = (async () => {
    for await (const chunk of bytes) await handle.appendFile(chunk);
  })();
  const hash = createHash("sha256");
  const write = (chunk: Buffer) => {
    hash.update(chunk);
    return Promise.race([saving, new Promise<void>((taken) => plain.write(chunk, () => taken()))]);
  };
  try {
    await write(Buffer.from(FIRST_LINE));
    // Gzip members laid end to end read as one stream.
    const result = await fill(async (line) => write(await compress(`${JSON.stringify(line)}\n`)));
    plain.end(hash.digest());
    await saving;
    await handle.sync();
    return result;
  } finally {
    plain.destroy();
    await saving.catch(() => {});
    await handle.close();
  }
}

const BATCH_CHARACTERS = 2_000_000;
const MOST_ROWS = 2_000;
/** A small picture says nothing about the size of the next. */
const MOST_ROWS_OF_FILES = 4;
const AS_TEXT = { getTypeParser: () => (text: string) => text };

/** The number of rows in each table that has any. */
export type RowCounts = Map<string, number>;

export function count(counts: RowCounts, { table, rows }: Batch): void {
  counts.set(table, (counts.get(table) ?? 0) + rows.length);
}

/** Writes every table, as it stood at one moment, and reads the file back before it takes its name. */
export async function writeBackup(
  url: string,
  file: string,
  identity: Identity,
  { passphrase, stop }: { passphrase?: string | undefined; stop?: AbortSignal | undefined } = {},
): Promise<RowCounts> {
  const fill = (append: Append) =>
    withConnection(url, (connection) =>
      dump(connection, identity, (line) => {
        stop?.throwIfAborted();
        return keepingAlive(connection, append(line));
      }),
    );
  try {
    return await writeAside(resolve(file), async (draft) => {
      const written = await writeBackupFile(draft, fill, passphrase);
      const read: RowCounts = new Map();
      const backup = await openBackup(draft, { passphrase });
      try {
        for await (const batch of backup.batches) {
          stop?.throwIfAborted();
          count(read, batch);
        }
      } finally {
        await backup.close();
      }
      if (!isDeepStrictEqual(read, written)) throw new Error("it did not read back whole");
      return written;
    });
  } catch (error) {
    if (error instanceof DatabaseError) throw error;
    const reason = stop?.aborted ? "it was interrupted" : reasonOf(error);
    throw new DatabaseError(`Cannot write the backup ${file}: ${reason}.`, { cause: error });
  }
}

async function dump(connection: pg.Client, identity: Identity, append: Append) {
  await connection.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_SETTINGS}`);
  if (!(await tryHoldingHistory(connection))) {
    throw new DatabaseError("The database is being upgraded. Back it up once that has ended.");
  }
  const migrations = await readHistory(connection);
  if (migrations.length === 0) {
    throw new DatabaseError("Playpath has never run on this database, so it has no records.");
  }
  const tables = await listTables(connection);
  // This holds up a migration, which could hide rows from the snapshot, and nothing else.
  await connection.query(`LOCK TABLE ${namesOf(tables)} IN ACCESS SHARE MODE`);
  const removals = await selectRemovals(connection);
  await append({ takenAt: new Date().toISOString(), migrations, ...identity, removals });

  const counts: RowCounts = new Map();
  for (const table of tables) {
    for await (const batch of batchesOf(connection, table)) {
      await append(batch);
      count(counts, batch);
    }
  }
  await connection.query("COMMIT");
  return counts;
}

async function* batchesOf(connection: pg.Client, { name, columns }: Table): AsyncGenerator<Batch> {
  const most = columns.some(({ type }) => type === "bytea") ? MOST_ROWS_OF_FILES : MOST_ROWS;
  await connection.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT ${namesOf(columns)} FROM ONLY ${quoted(name)}`,
  );
  for (let wanted = 1; ; ) {
    const { rows } = await connection.query<(string | null)[]>({
      text: `FETCH ${wanted} FROM backup`,
      rowMode: "array",
      types: AS_TEXT,
    });
    if (rows.length === 0) break;
    yield { table: name, columns: columns.map((column) => column.name), rows };
    const widest = Math.max(...rows.map(widthOf));
    wanted = Math.min(wanted * 4, most, Math.ceil(BATCH_CHARACTERS / widest));
  }
  await connection.query("CLOSE backup");
}

const widthOf = (row: (string | null)[]) =>
  row.reduce((width, value) => width + (value?.length ?? 0), 0);
