import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { useTimeout } from "@/shared/browser/effects";

export type Replay = Outputs["history"]["replay"];
export type Frame = Replay["frames"][number];

/** Where each answered trial, board or cue first shows. */
const trialStarts = (frames: readonly Pick<Frame, "answer">[]) =>
  frames.flatMap(({ answer }, index) =>
    answer !== null && answer !== frames[index - 1]?.answer ? index : [],
  );

export const SPEEDS = [1, 2, 4] as const;

/** Which frame shows, and the ways of moving to another. */
export function usePlayback(frames: readonly Frame[]) {
  const [{ index, take }, setPlace] = useState({ index: 0, take: 0 });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>(1);
  const last = frames.length - 1;
  const playing = wanted && index < last;
  const waitMs = ((frames[index + 1]?.atMs ?? 0) - (frames[index]?.atMs ?? 0)) / speed;

  useTimeout(playing ? waitMs : null, () => setPlace({ index: index + 1, take }), index);

  function seek(to: number): void {
    setWanted(false);
    setPlace({ index: Math.max(0, Math.min(last, to)), take: take + 1 });
  }
  const starts = trialStarts(frames);
  return {
    index,
    last,
    /** Rises with each jump. Screens animate from one view to the next, which a jump must not. */
    take,
    playing,
    speed,
    setSpeed,
    seek,
    previousTrial: () => seek(starts.findLast((start) => start < index) ?? 0),
    nextTrial: () => seek(starts.find((start) => start > index) ?? last),
    toggle() {
      if (index === last) seek(0);
      setWanted(!playing);
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;
