import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";

/**
 * Runs work in one transaction, so that all of it is committed or none. The work is run again if
 * its transaction is cut off, perhaps after committing, so a second run must do no harm.
 */
type Transact<Schema extends DBSchema, Mode extends IDBTransactionMode> = <
  const Names extends StoreNames<Schema>[],
  Result,
>(
  names: Names,
  work: (tx: IDBPTransaction<Schema, Names, Mode>) => Promise<Result>,
  options?: IDBTransactionOptions,
) => Promise<Result>;

export interface Connection<Schema extends DBSchema> {
  readonly read: Transact<Schema, "readonly">;
  readonly write: Transact<Schema, "readwrite">;
}

const TRIES = 3;

/** How browsers report a lost connection or transaction. A full disk is not among them. */
const isCutOff = (error: unknown) =>
  error instanceof DOMException &&
  /^(Abort|InvalidState|TransactionInactive|Unknown)Error$/.test(error.name);

interface Abortable {
  readonly done: Promise<void>;
  abort(): void;
}

function abort(tx: Abortable): void {
  try {
    tx.abort();
  } catch {
    // It has ended already, or is committing.
  }
}

/**
 * An IndexedDB database that outlasts two habits of WebKit. It drops the connections of a page in
 * the background. And it freezes a page that is left with its transactions open, which then block
 * every later page.
 */
export function connect<Schema extends DBSchema>(
  name: string,
  create: (db: IDBPDatabase<Schema>) => void,
): Connection<Schema> {
  const underWay = new Set<Abortable>();
  let current: Promise<IDBPDatabase<Schema>> | undefined;
  /** Pending for as long as the page is in the back-forward cache. */
  let away: Promise<unknown> | undefined;

  function track(tx: Abortable): void {
    const forget = () => underWay.delete(tx);
    underWay.add(tx);
    tx.done.then(forget, forget);
  }

  const open = () =>
    openDB<Schema>(name, 1, {
      upgrade(db, _from, _to, tx) {
        track(tx);
        create(db);
      },
    });

  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    away = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    underWay.forEach(abort);
  });

  const transact =
    <Mode extends IDBTransactionMode>(mode: Mode): Transact<Schema, Mode> =>
    async (names, work, options) => {
      for (let tries = 1; ; tries++) {
        await away;
        current ??= open();
        const used = current;
        let tx: Parameters<typeof work>[0] | undefined;
        try {
          tx = (await used).transaction(names, mode, options);
          track(tx);
          const [result] = await Promise.all([work(tx), tx.done]);
          return result;
        } catch (error) {
          if (tx) abort(tx);
          const reconnect = !tx || isCutOff(error);
          if (reconnect && current === used) {
            current = undefined;
            used.then((db) => db.close()).catch(() => null);
          }
          if (!isCutOff(error) || tries === TRIES) throw error;
        }
      }
    };

  return { read: transact("readonly"), write: transact("readwrite") };
}
