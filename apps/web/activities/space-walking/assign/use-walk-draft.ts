import { walkSettingsSchema } from "@playpath/game-core/schemas";
import type { WalkSettings } from "@playpath/game-core/space-walking";
import { useState } from "react";

export interface WalkDraft {
  values: WalkSettings;
  /** Null while any field is at fault. */
  settings: WalkSettings | null;
  change: (change: Partial<WalkSettings>) => void;
  /** The fault in a field, or in anything within it. */
  errorAt: (...path: [keyof WalkSettings, ...string[]]) => string | undefined;
}

/** Every field starts sound, so a fault shows as soon as it is made. */
export function useWalkDraft(
  initial: WalkSettings,
  settle: (values: WalkSettings) => WalkSettings = (values) => values,
): WalkDraft {
  const [values, setValues] = useState(initial);
  const { data, error } = walkSettingsSchema.safeParse(settle(values));
  return {
    values,
    settings: data ?? null,
    change: (change) => setValues((before) => ({ ...before, ...change })),
    errorAt: (...path) =>
      error?.issues.find((issue) => path.every((key, depth) => issue.path[depth] === key))?.message,
  };
}
