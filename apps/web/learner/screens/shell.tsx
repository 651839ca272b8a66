"use client";

import { useState } from "react";
import { openDevice } from "@/learner/device";
import { TryAgain } from "@/shared/play/buttons";
import { Loading, ProblemMessage } from "@/shared/play/message";
import { useLoaded } from "@/shared/play/use-loaded";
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
