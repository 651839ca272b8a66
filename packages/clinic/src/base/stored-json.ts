import { createHash } from "node:crypto";
import type { Event, Prisma } from "@playpath/db";
import { canonicalJson } from "@playpath/game-core";

/** For values that are plain JSON by their schema, but whose types are readonly or unknown. */
export const asJson = (value: unknown) => value as Prisma.InputJsonValue;

/** For JSON columns, which hold only what a schema accepted or the rules derived. */
export const fromJson = <T>(value: Prisma.JsonValue) => value as T;

export const sha256Of = (data: string | Uint8Array) =>
  createHash("sha256").update(data).digest("hex");

export const digestOf = (value: unknown) => sha256Of(canonicalJson(value));

/** A stored event, which its activity's schema accepted. */
export const eventOf = <T>({ kind, version, payload, detail }: Omit<Event, "inputs">) =>
  ({ kind, version, payload, detail }) as T;

/** A value that an edit replaced, at `until` milliseconds since 1970. */
export type Earlier<T> = T & { readonly until: number };

/** The value in force at an instant. `earlier` is oldest first. */
export const inForce = <T>(earlier: readonly Earlier<T>[], present: T, at: number): T =>
  earlier.find(({ until }) => at < until) ?? present;
