import type { ActivityKey } from "@playpath/game-core/schemas";
import type { Feed } from "./feeds";

/** Call it only once the server has accepted these settings, by loading their content. */
export const playedIn = ({ scene }: Feed) => ({
  activity: scene.activity as ActivityKey,
  settings: scene.settings as object,
});
