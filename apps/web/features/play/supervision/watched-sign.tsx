import type { Strings } from "@playpath/game-core";
import { Eye } from "lucide-react";
import { useLocale } from "../content/strings";
import { useWatched } from "../line";

/** It lies over the screen's edge, so that nothing moves when it comes or goes. */
export function WatchedSign() {
  // A locale stored before these words existed lacks them.
  const words = (useLocale().strings as Strings)["live.watching"];
  if (!useWatched()) return null;
  return (
    <div
      role="img"
      aria-label={words}
      aria-hidden={!words}
      className="pointer-events-none fixed inset-x-0 top-0 z-30 mx-auto grid h-[22px] w-[48px] place-items-center rounded-b-base bg-primary text-card"
    >
      <Eye size={16} />
    </div>
  );
}
