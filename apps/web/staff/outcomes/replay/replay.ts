import type { Outputs } from "@/shared/api/trpc";

export type Replay = Outputs["history"]["replay"];
export type Frame = Replay["frames"][number];
export type Answer = Replay["answers"][number];

/** Where each answered trial, board or cue first shows. */
export const trialStarts = (frames: readonly Pick<Frame, "answer">[]) =>
  frames.flatMap(({ answer }, index) =>
    answer !== null && answer !== frames[index - 1]?.answer ? index : [],
  );
