import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { codeOf, DatabaseError, reasonOf } from "./database-error";

const CONNECT_MS = 10_000;
const OLDEST_MAJOR_VERSION = 15;
const KEEP_ALIVE_MS = 2_000;

/** Runs `work` on one plain connection, for what Prisma cannot do. */
export async function withConnection<T>(
  url: string,
  work: (connection: pg.Client) => Promise<T>,
): Promise<T> {
  const connection = await connect(url);
  try {
    return await work(connection);
  } finally {
    await connection.end();
  }
}

/** Waits for `work`, which may be a slow disk, without letting an open transaction look idle. */
export async function keepingAlive<T>(
  connection: pg.Client,
  work: Promise<T>,
  nudge = "SELECT",
): Promise<T> {
  const ended = new AbortController();
  const end = () => ended.abort();
  work.then(end, end);
  while (await sleep(KEEP_ALIVE_MS, true, { signal: ended.signal }).catch(() => false)) {
    // A lost connection fails the caller's next query, once the work has let go of its files.
    await connection.query(nudge).catch(end);
  }
  return work;
}

export async function checkServer(connection: pg.Client): Promise<void> {
  const { rows } = await connection.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major,
            current_setting('server_encoding') AS encoding`,
  );
  for (const { major, encoding } of rows) {
    if (major < OLDEST_MAJOR_VERSION) {
      throw new DatabaseError(
        `The server in DATABASE_URL is PostgreSQL ${major}; Playpath needs ${OLDEST_MAJOR_VERSION} or later.`,
      );
    }
    if (encoding !== "UTF8") {
      throw new DatabaseError(
        `The database in DATABASE_URL is encoded as ${encoding}; Playpath needs UTF8.`,
      );
    }
  }
}

async function connect(url: string): Promise<pg.Client> {
  const connection = prepare(url);
  // A lost connection also fails the query in progress, which is where it is reported.
  connection.on("error", () => {});
  try {
    return await connection.connect();
  } catch (error) {
    await connection.end();
    throw new DatabaseError(explain(error, connection));
  }
}

function prepare(url: string): pg.Client {
  // An unescaped "/", "?" or "#" ends the password early, and the rest would pass for a name.
  const cutsPassword = /^[^/]*\/\/[^/?#@]*:[^/?#@]*([/#][^?]*|\?[^=]*)@/.test(url);
  if (!/^postgres(ql)?:\/\//.test(url) || cutsPassword) throw malformed();
  try {
    return new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
  } catch (error) {
    if (error instanceof TypeError || error instanceof URIError) throw malformed();
    throw new DatabaseError(`Cannot use DATABASE_URL: ${reasonOf(error)}.`);
  }
}

function malformed(): DatabaseError {
  return new DatabaseError(
    "DATABASE_URL must look like postgresql://user:password@host:5432/database, with any symbols in the password percent-encoded.",
  );
}

function explain(error: unknown, { host, port, user, database, password }: pg.Client): string {
  const server = `PostgreSQL at ${host}:${port}`;
  const code = codeOf(error);
  if (code === "3D000") return `${server} has no database "${database}": create it first.`;
  if (!password && (code === "28P01" || reasonOf(error).startsWith("SASL"))) {
    return `${server} needs a password for user "${user}", and DATABASE_URL has none.`;
  }
  if (code === "28P01") return `${server} refused the password of user "${user}" in DATABASE_URL.`;
  if (error instanceof pg.DatabaseError) {
    return `${server} refused the connection: ${reasonOf(error)}.`;
  }
  return `Cannot reach ${server} (${code ?? reasonOf(error)}): check DATABASE_URL and that the server is running.`;
}
