import type * as z from "zod/mini";

export interface Entry<Value> {
  read(): Value;
  write(value: Value): void;
}

/** One `localStorage` entry, which is held in memory where the browser will not store it. */
export function entryAt<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  empty: Value,
): Entry<Value> {
  let unwritten: string | undefined;
  return {
    read() {
      try {
        return schema.parse(JSON.parse(unwritten ?? localStorage.getItem(key) ?? ""));
      } catch {
        return empty;
      }
    },
    write(value) {
      unwritten = JSON.stringify(value);
      try {
        localStorage.setItem(key, unwritten);
        unwritten = undefined;
      } catch {
        // It lasts until the page closes.
      }
    },
  };
}
