import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { withConnection } from "../base/connection";
import { migrate, readMigrations } from "../migrations/migrate";
import { openScratch } from "./scratch";

/** The SQL that the migrations lack, found by replaying them into a scratch database. */
export async function findDrift(schema: string, dir: string): Promise<string | undefined> {
  const migrations = await readMigrations(dir);
  const scratch = await openScratch();
  try {
    await withConnection(scratch.url, (connection) => migrate(connection, migrations));
    return await diffAgainstSchema(scratch.url, schema);
  } finally {
    await scratch.close();
  }
}

/** Writes the next numbered migration and returns its path. */
export async function writeMigration(dir: string, name: string, sql: string): Promise<string> {
  const latest = (await readMigrations(dir)).at(-1);
  const number = latest ? Number.parseInt(latest.name, 10) + 1 : 1;
  const folder = join(dir, `${String(number).padStart(4, "0")}_${name}`);
  const file = join(folder, "migration.sql");
  await mkdir(folder);
  await writeFile(file, sql);
  return file;
}

const { builtins } = pg.types;

/** Node has this global, but TypeScript declares it only for browsers. */
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

let loading: Promise<void> | undefined;

/** The SQL that takes the database at `url` to `schema`, or undefined if they already agree. */
async function diffAgainstSchema(url: string, schema: string): Promise<string | undefined> {
  loading ??= loadEngine();
  await loading;

  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const files = [{ path: "schema.prisma", content: schema }];
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new CatalogueAdapter(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : `${stdout?.trimEnd()}\n`;
  } finally {
    await pool.end();
  }
}

/** The package's own entry imports its .wasm file as a module, which Node 20 cannot do. */
async function loadEngine(): Promise<void> {
  const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
  const bytes = await readFile(entry.replace(/\.js$/, "_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/**
 * PostgreSQL's catalogues have columns of type "char", which the engine needs and the adapter
 * refuses. They pass through the adapter as text and get their type back afterwards.
 */
class CatalogueAdapter extends PrismaPg {
  readonly #charColumns = new Set<string>();

  constructor(pool: pg.Pool) {
    super(pool);
    pool.on("connect", ({ connection }) => {
      connection.prependListener("rowDescription", ({ fields }: { fields: pg.FieldDef[] }) => {
        this.#charColumns.clear();
        for (const field of fields.filter(({ dataTypeID }) => dataTypeID === builtins.CHAR)) {
          this.#charColumns.add(field.name);
          field.dataTypeID = builtins.TEXT;
        }
      });
    });
  }

  override async connect() {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      const result = await queryRaw(query);
      for (const [index, name] of result.columnNames.entries()) {
        if (this.#charColumns.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
      }
      return result;
    };
    return adapter;
  }
}
