import {
  createDetector,
  type Detector,
  type Reach,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { useEffect, useRef } from "react";
import { useTracker } from "@/kits/movement/tracking/use-tracker";
import type { Watch } from "./watch";

interface FreeTrackingOptions {
  enabled: boolean;
  deviceId: string | undefined;
  reach: Reach;
}

/** The tracker and the detector without the game. A change of reach keeps the player's centre. */
export function useFreeTracking(watch: Watch, { enabled, deviceId, reach }: FreeTrackingOptions) {
  const current = useRef<{ detector: Detector; key: string }>(null);
  const thresholds = thresholdsOf(reach);
  const key = JSON.stringify(thresholds);

  const tracking = useTracker({
    enabled,
    deviceId,
    onSample(sample) {
      if (current.current?.key !== key) {
        const neutral = current.current?.detector.state().centre ?? undefined;
        current.current = { detector: createDetector({ thresholds, neutral }), key };
      }
      const { detector } = current.current;
      const signals = detector.push(sample);
      watch.onSample(sample, { signals, state: detector.state(), thresholds });
    },
  });

  const { stream } = tracking;
  useEffect(() => {
    if (!stream) return;
    current.current = null;
    watch.onStream(stream);
    return () => watch.onStream(null);
  }, [watch, stream]);

  return {
    ...tracking,
    /** The centre is then taken from the next still moments, as a replay takes it. */
    startAfresh() {
      current.current = null;
    },
  };
}
