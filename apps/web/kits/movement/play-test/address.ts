import type { MovementSettings } from "@playpath/game-core/movement";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { z } from "zod";

export const playTestSlug = (activity: ActivityKey) => activity.replaceAll("_", "-");

/** The advice stays out of the address: it may name a person. */
export function playTestPath(activity: ActivityKey, settings?: MovementSettings): string {
  const path = `/content/play-test/${playTestSlug(activity)}`;
  if (!settings) return path;
  return `${path}?${new URLSearchParams({ settings: JSON.stringify({ ...settings, advice: "" }) })}`;
}

/** The settings in an address, or null if they cannot be read. */
export function settingsIn<Settings>(parameter: string, schema: z.ZodType<Settings>) {
  try {
    return schema.parse(JSON.parse(parameter));
  } catch {
    return null;
  }
}
