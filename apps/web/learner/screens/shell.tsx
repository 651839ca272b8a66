"use client";

import { useState } from "react";
import { TryAgain } from "@/learner/buttons";
import { openDevice } from "@/learner/device";
import { useLoaded } from "@/learner/use-loaded";
import { Loading, ProblemMessage } from "@/shared/play/message";
import { usePlayPage } from "@/shared/play/use-play-page";
import { WhoIsPlaying } from "./who-is-playing";

export function Shell() {
  const [attempt, setAttempt] = useState(0);
  const { value: device, problem } = useLoaded(`${attempt}`, openDevice);
  usePlayPage();

  if (device) return <WhoIsPlaying device={device} />;
  if (!problem) return <Loading />;
  return (
    <ProblemMessage problem={problem}>
      <TryAgain onActivate={() => setAttempt(attempt + 1)} />
    </ProblemMessage>
  );
}
