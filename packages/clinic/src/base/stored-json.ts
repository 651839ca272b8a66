import { createHash } from "node:crypto";
import type { Event, Prisma } from "@playpath/db";
import { canonicalJson } from "@playpath/game-core";

/** For values that are plain JSON by their schema, but whose types are readonly or unknown. */
export const asJson = (value: unknown) => value as Prisma.InputJsonValue;

/** For JSON columns, which hold only what a schema accepted or the rules derived. */
export const fromJson = <T>(value: Prisma.JsonValue) => value as T;

export const digestOf = (value: unknown) =>
  createHash("sha256").update(canonicalJson(value)).digest("hex");

/** A stored event, which its activity's schema accepted. */
export const eventOf = <T>({ kind, version, payload, detail }: Omit<Event, "inputs">) =>
  ({ kind, version, payload, detail }) as T;
