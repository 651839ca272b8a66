import { closeIn, closeInOnEach, type Found, type Sight } from "./close-in";
import { type FrameSize, type Square, squareAround, wholeFrame } from "./picture";
import {
  choosePlayer,
  couldBePlayer,
  expectedPlace,
  extendTrail,
  remembered,
  type Trail,
} from "./same-player";

/** What one frame shows, and hands to the next. */
interface Following {
  readonly found: Found | null;
  readonly trail: Trail | null;
  /** Of a player who has been gone too long. A face that comes back there is theirs again. */
  readonly absent: Trail | null;
  /** When the whole frame was last searched. */
  readonly searchedMs: number;
}

export const NOBODY: Following = {
  found: null,
  trail: null,
  absent: null,
  searchedMs: Number.NEGATIVE_INFINITY,
};

const SEARCH_MM = 1400;
/** A search of the whole frame costs several frames, so a player who is in hand never waits on one. */
const SEARCH_EVERY_MS = 2000;

/** The whole frame shows near faces. Its two ends, enlarged, show those further off. */
function everywhere(frame: FrameSize): Square[] {
  const size = Math.min(frame.width, frame.height);
  return [
    wholeFrame(frame),
    { x: size / 2, y: size / 2, size, roll: 0 },
    { x: frame.width - size / 2, y: frame.height - size / 2, size, roll: 0 },
  ];
}

/** Looks in the last crop, and then a step or so around it. */
async function alongTrail(sight: Sight, trail: Trail, last: Found | null, tMs: number) {
  const again = last && (await closeIn(sight, last.crop));
  if (again && couldBePlayer(trail, again.place, tMs)) return again;
  const near = await sight.faces([squareAround(expectedPlace(trail, tMs), SEARCH_MM, sight)]);
  return choosePlayer(await closeInOnEach(sight, near), trail, tMs) ?? null;
}

/** Finds the player in the next frame. */
export async function follow(before: Following, sight: Sight, tMs: number): Promise<Following> {
  const trail = remembered(before.trail, tMs);
  const absent = before.absent ?? (trail ? null : before.trail);
  let found = trail && (await alongTrail(sight, trail, before.found, tMs));
  let { searchedMs } = before;

  if (!trail || ((absent || !found) && tMs - searchedMs >= SEARCH_EVERY_MS)) {
    const everyone = await closeInOnEach(sight, await sight.faces(everywhere(sight)));
    searchedMs = tMs;
    const back = absent && choosePlayer(everyone, absent, tMs);
    if (back) {
      return { found: back, trail: extendTrail(null, back.place, tMs), absent: null, searchedMs };
    }
    found ??= choosePlayer(everyone, trail, tMs) ?? null;
  }
  return { found, trail: found ? extendTrail(trail, found.place, tMs) : trail, absent, searchedMs };
}
