import { BUNDLED_LOCALE } from "@/features/play/content/locale";
import type { Listed } from "@/features/play/playable";

// A new device shows its menu before any locale has arrived.
Object.assign(BUNDLED_LOCALE.strings, { "set.therapy.title": "SET" });

export const listedSet: Listed = {
  title: () => "set.therapy.title",
  load: async () => (await import("./playable")).playableSet,
};
