import { walkSettingsSchema } from "@playpath/game-core/schemas";
import { DEFAULT_WALK_SETTINGS, type WalkSettings } from "@playpath/game-core/space-walking";

const PATH = "/content/play-test/space-walking";

/** The advice stays out of the address: it may name a person. */
export function playTestPath(settings?: WalkSettings): string {
  if (!settings) return PATH;
  return `${PATH}?${new URLSearchParams({ settings: JSON.stringify({ ...settings, advice: "" }) })}`;
}

/** The settings that an address asks for, or null if they cannot be read. */
export function settingsAskedFor(parameter: string | null): WalkSettings | null {
  if (parameter === null) return DEFAULT_WALK_SETTINGS;
  try {
    return walkSettingsSchema.parse(JSON.parse(parameter));
  } catch {
    return null;
  }
}
