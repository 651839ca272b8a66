import { readClock } from "@playpath/game-core/movement";
import { playTime, type SetView } from "@playpath/game-core/set";
import type { WalkView } from "@playpath/game-core/space-walking";
import type { Frame, Replay } from "./replay";

/** A frame's view with its clock held at that instant, so that time does not run out on a still. */
export function withClockStopped(screen: Replay["screen"], { view, deviceAt }: Frame): unknown {
  if (screen === "set") {
    const table = view as SetView;
    return { ...table, clock: { bankedMs: playTime(table.clock, deviceAt), runningSince: null } };
  }
  if (screen === "space_walking") {
    const round = view as WalkView;
    return { ...round, clock: { bankedMs: readClock(round.clock, deviceAt), since: null } };
  }
  return view;
}
