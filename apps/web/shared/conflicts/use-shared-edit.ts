import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { failureCode } from "@/shared/staff-pages/failure";
import { type Choices, differencesOf, type Side, settle } from "./differences";

export type Change = Outputs["learners"]["lastChange"][number];

interface Saved<Version> {
  values: object;
  version: Version;
}

interface Overtaken<Version> extends Saved<Version> {
  /** Newest first. */
  changes: Change[];
  /** What was being edited has gone, and saving will bring it back. */
  removed?: boolean;
}

/** A form over something that a colleague may save first. `reload` gives it as it then stands. */
export function useSharedEdit<Version>(
  saved: Saved<Version>,
  reload: (opened: Version) => Promise<Overtaken<Version>>,
) {
  // Held from when the form opened, so that a background refresh cannot hide a colleague's change.
  const [opened] = useState(saved);
  const [theirs, setTheirs] = useState<Overtaken<Version>>();
  const [choices, setChoices] = useState<Choices>({});
  const [explained, setExplained] = useState<unknown>();
  const differences = (mine: object) =>
    theirs ? differencesOf(opened.values, theirs.values, mine) : [];

  return {
    theirs,
    choices,
    differences,
    choose: (path: string, side: Side) => setChoices((before) => ({ ...before, [path]: side })),
    /** What to save, and the version that it replaces. */
    prepare: <Values extends object>(mine: Values) => ({
      values: settle(mine, differences(mine), choices),
      version: (theirs ?? opened).version,
    }),
    async onError(error: unknown) {
      if (failureCode(error) !== "CONFLICT") return;
      // If this fails too, the refusal itself shows, and the next save tries again.
      const latest = await reload(opened.version).catch(() => undefined);
      if (!latest) return;
      setTheirs(latest);
      setChoices({});
      setExplained(error);
    },
    /** A failure that the conflict's own notice does not already account for. */
    unexplained: (error: unknown) => (error === explained ? null : error),
  };
}

export type SharedEdit<Version = unknown> = ReturnType<typeof useSharedEdit<Version>>;
