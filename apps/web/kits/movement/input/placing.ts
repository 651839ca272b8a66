import {
  createStandStill,
  judgePlacement,
  type Placement,
  type Pose,
  type Reach,
} from "@playpath/game-core/movement";
import type { TrackerSample } from "../tracking/protocol";

export type Advice = Placement | "unseen" | "too_dark";

const UNSEEN_MS = 700;
/** Light is judged by the room and by missed frames. A face's brightness would judge its skin. */
const LIGHT = { darkRoom: 0.15, windowMs: 1500, leastSeen: 0.7 };
/** Advice changes only once the new one has held for this long. */
const STEADY_MS = 500;
const CHOOSE_AGAIN_MS = 2000;
/** After a pause, someone further than this from where the player stood may be the adult. */
const HOME_MM = { x: 300, z: 400 };
/** Nearer than this is whoever is working the device, even when the check has been skipped. */
const AT_DEVICE_MM = 900;

export interface PlacingOptions {
  readonly reach: Reach;
  /** Where the player stood before a pause. */
  readonly home?: Pose | undefined;
  /** Asks the tracker for the most central face, in case it is following the adult. */
  chooseAgain(): void;
}

function judgeFrom(home: Pose, { xMm, zMm }: Pose): Placement {
  if (Math.abs(zMm - home.zMm) > HOME_MM.z) return zMm < home.zMm ? "too_near" : "too_far";
  if (Math.abs(xMm - home.xMm) > HOME_MM.x) return xMm < home.xMm ? "too_left" : "too_right";
  return "good";
}

/** Guides the player to a good place in good light, and takes their pose as they stand there. */
export function createPlacing({ reach, home, chooseAgain }: PlacingOptions) {
  let recent: TrackerSample[] = [];
  let advice: Advice = "unseen";
  let candidate: { advice: Advice; sinceMs: number } | null = null;
  let chosenMs: number | undefined;
  let lenient = false;
  /** Only once: on a slow device, the search can itself lose the player. */
  let vetted = home !== undefined;
  let standStill = createStandStill();

  function judge(sample: TrackerSample): Advice {
    recent = [...recent.filter(({ tMs }) => sample.tMs - tMs < LIGHT.windowMs), sample];
    const seen = recent.filter(({ pose }) => pose);
    const last = seen.at(-1);
    if (!last?.pose || sample.tMs - last.tMs >= UNSEEN_MS) {
      recent = [];
      return sample.view && sample.view.brightness < LIGHT.darkRoom ? "too_dark" : "unseen";
    }
    if (lenient) return last.pose.zMm < AT_DEVICE_MM ? "too_near" : "good";
    const frames = recent.filter(({ view }) => view).length;
    if (seen.length < frames * LIGHT.leastSeen) return "too_dark";
    return home ? judgeFrom(home, last.pose) : judgePlacement(last.pose, reach);
  }

  return {
    /** For a room in which the advice cannot be followed. */
    relax(): void {
      lenient = true;
    },

    push(sample: TrackerSample) {
      const { tMs } = sample;
      const judged = judge(sample);
      if (candidate?.advice !== judged) candidate = { advice: judged, sinceMs: tMs };
      if (judged !== advice && tMs - candidate.sinceMs >= STEADY_MS) {
        advice = judged;
        standStill = createStandStill();
        if (advice === "good" && !vetted) {
          vetted = true;
          chooseAgain();
        }
      }
      if (advice === "good") return { advice, ...standStill.push(sample) };

      chosenMs ??= tMs;
      if (sample.pose && judged !== "good" && tMs - chosenMs >= CHOOSE_AGAIN_MS) {
        chosenMs = tMs;
        chooseAgain();
      }
      return { advice, progress: 0, neutral: null };
    },
  };
}
