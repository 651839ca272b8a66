import type { Strings } from "@playpath/game-core";
import { Eye } from "lucide-react";
import { useWatched } from "@/learner/line";
import { useLocale } from "@/shared/speech/strings";

/** It lies over the screen's corner, so that nothing moves when it comes or goes. */
export function WatchedSign() {
  // A locale stored before these words existed lacks them.
  const words = (useLocale().strings as Strings)["live.watching"];
  if (!useWatched()) return null;
  return (
    <div
      role="img"
      aria-label={words}
      aria-hidden={!words}
      className="pointer-events-none fixed start-0 top-0 z-30 grid size-[30px] place-items-center rounded-ee-base bg-primary text-card"
    >
      <Eye size={18} />
    </div>
  );
}
