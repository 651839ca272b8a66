import { BUNDLED_LOCALE } from "@/features/play/content/locale";
import type { Listed } from "@/features/play/playable";

// A new device shows its menu before any locale has arrived.
Object.assign(BUNDLED_LOCALE.strings, {
  "space.title": "Space Walking",
  "space.held": "Waiting for your clinician",
});

export const listedSpaceWalking: Listed = {
  title: () => "space.title",
  heldCaption: "space.held",
  load: async () => (await import("./playable")).playableSpaceWalking,
};
