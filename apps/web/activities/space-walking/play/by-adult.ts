import type { AccessMode } from "@/shared/access/controls";

const ADULTS_MODES: readonly AccessMode[] = ["touch", "mouse", "keyboard"];

/** For what only the adult may say. A gamepad can reach any control, and so can a foot on a mat. */
export const byAdult = (act: () => void) => ({
  supporter: true,
  onActivate(mode: AccessMode): void {
    if (ADULTS_MODES.includes(mode)) act();
  },
});
