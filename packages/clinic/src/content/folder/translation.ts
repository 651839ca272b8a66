import type { Strings } from "@playpath/game-core";

/** A translation must have every key that its source has. */
export const untranslatedKeys = (source: Strings, translation: Strings) =>
  Object.keys(source).filter((key) => !translation[key]);
