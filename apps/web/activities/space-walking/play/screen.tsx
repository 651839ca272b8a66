import type { SpaceWalking } from "@playpath/game-core/space-walking";
import { type ReactNode, useState } from "react";
import type { MatLayout } from "@/kits/movement/input/mat";
import { useCamera } from "@/kits/movement/input/use-camera";
import { useFallback } from "@/kits/movement/input/use-fallback";
import { Dizziness } from "@/kits/movement/set-up/dizziness";
import { InputSetUp } from "@/kits/movement/set-up/input-set-up";
import { SkipMovement } from "@/kits/movement/set-up/practice";
import { SafetyCheck } from "@/kits/movement/set-up/safety-check";
import type { ScreenProps } from "@/shared/play/playable";
import { useBackButton } from "@/shared/play/use-back-button";
import { createFollow } from "../scene/follow";
import { FallbackAid } from "./fallback-aid";
import { Frame } from "./frame";
import { Incident } from "./incident";
import { PauseSheet } from "./pause-sheet";
import { Round } from "./round";
import { useFlow } from "./use-flow";
import { useRoundSounds } from "./use-sounds";
import { WalkStage } from "./walk-stage";

export function WalkScreen({ view, send }: ScreenProps<SpaceWalking>) {
  const { phase, input, reporting } = view;
  const { step, resting, go, rest } = useFlow(phase);
  const [follow] = useState(createFollow);
  const [mat, setMat] = useState<MatLayout | null>(null);

  const running = phase === "countdown" || phase === "round";
  const paused = resting || (phase === "paused" && step === null);
  const covered = paused || reporting;
  const task = step === "calibrate" || step === "return" ? step : null;
  const watching = input === "camera" && (running || phase === "paused");
  const enabled = watching || task !== null || step === "camera";
  const camera = useCamera({ view, follow, enabled, task, covered, send, go });
  const fallback = useFallback({ view, follow, mat, send, onPause: pause });
  useRoundSounds(view);
  useBackButton(() => covered || pause());

  const halt: typeof send = (command) => {
    camera.flush();
    send(command);
  };

  function pause(): void {
    halt({ type: "pause" });
    if (phase === "paused") go(null);
    else if (!running) rest(true);
  }

  function carryOn(): void {
    if (resting) rest(false);
    else if (input !== "camera") send({ type: "resume" });
    else {
      if (camera.problem) camera.retry();
      go("return");
    }
  }

  function page(): ReactNode {
    if (paused) {
      const problem = watching ? camera.problem : null;
      const onChangeInput = phase === "paused" ? () => go("choose") : undefined;
      return (
        <PauseSheet
          cause={view.pausedBy}
          onCarryOn={carryOn}
          {...{ problem, send, onChangeInput }}
        />
      );
    }
    if (step) {
      // No other input can be chosen within a countdown, so there Back leads to the pause.
      const setUp = { view, step, go: running ? pause : go, camera, send };
      return <InputSetUp {...setUp} onMat={setMat} onPause={pause} />;
    }
    if (running) return <Round view={view} />;
    if (phase === "space" || phase === "adult") return <SafetyCheck check={phase} send={send} />;
    if (phase === "rating_before" || phase === "rating_after") {
      return <Dizziness phase={phase} askingAdult={view.askingAdult} send={send} />;
    }
    return null;
  }

  if (reporting) return <Incident inGame={phase !== "new"} send={halt} />;

  const practice =
    task && !covered && camera.progress?.stage === "practice" ? camera.progress : null;
  return (
    <Frame
      paused={paused}
      onPause={pause}
      onCarryOn={carryOn}
      onStop={() => halt({ type: "stop", reason: "learner_stop" })}
      onIncident={() => halt({ type: "incident_opened" })}
      aid={
        practice ? (
          <SkipMovement onSkip={camera.skip} />
        ) : (
          fallback.active && <FallbackAid view={view} fallback={fallback} />
        )
      }
    >
      {page()}
      <WalkStage view={view} practice={practice} follow={follow} />
    </Frame>
  );
}
