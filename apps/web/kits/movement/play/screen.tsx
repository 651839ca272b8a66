import type { GameTypes, MovementView } from "@playpath/game-core/movement";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Action } from "@/shared/access/action";
import { useBackButton } from "@/shared/play/use-back-button";
import { createFollow } from "../input/follow";
import type { MatLayout } from "../input/mat";
import { useCamera } from "../input/use-camera";
import { type Fallback, useFallback } from "../input/use-fallback";
import { useRoundSounds } from "../parts/sounds";
import { useMovementStrings } from "../parts/strings";
import { InputSetUp, type SetUpStep } from "../set-up/input-set-up";
import { SkipMovement } from "../set-up/practice";
import { Frame, PauseSheet } from "./frame";
import { Incident } from "./incident";
import { pageOfPhase, type SceneProps } from "./round";

interface Flow {
  readonly phase: MovementView["phase"];
  readonly step: SetUpStep | null;
  /** A pause outside the round, where the rules have no clock to stop. */
  readonly resting: boolean;
}

const opening = (phase: Flow["phase"]): Flow => ({
  phase,
  step: phase === "set_up" ? "choose" : null,
  resting: false,
});

/** Where the player is within the rules' phase. Each new phase starts afresh. */
function useFlow(phase: Flow["phase"]) {
  const [kept, setFlow] = useState(() => opening(phase));
  const flow = kept.phase === phase ? kept : opening(phase);
  if (flow !== kept) setFlow(flow);
  return {
    step: flow.step,
    resting: flow.resting,
    go: (step: SetUpStep | null) => setFlow({ phase, step, resting: false }),
    rest: (resting: boolean) => setFlow({ ...flow, resting }),
  };
}

/** The supporter's big target. The learner's text size is not the supporter's. */
function FallbackAid({ view, fallback }: { view: MovementView; fallback: Fallback }) {
  const t = useMovementStrings();
  const { cue, input } = view;
  const byKeys = input === "keys" || fallback.keysUsed;
  return (
    <div
      data-text-scale={100}
      className="flex w-full max-w-2xl flex-wrap items-center justify-center gap-x-apart gap-y-2 in-data-[shape=low]:h-full"
    >
      {(byKeys || fallback.padUsed) && (
        <p className="min-w-24 flex-1 basis-44 text-balance text-center text-space-shade tight:text-sm/tight in-data-[shape=low]:sr-only">
          {t(byKeys ? "space.keys.note" : "space.pad.note")}
        </p>
      )}
      <Action
        supporter
        tone="primary"
        disabled={!cue}
        className="flex-2 basis-56 high-contrast:ring-3 high-contrast:ring-card aria-disabled:opacity-60 tight:min-h-[max(var(--target),4.5rem)] in-data-[shape=low]:h-full"
        onActivate={fallback.confirm}
      >
        <span className="flex flex-wrap items-center justify-center gap-x-2 text-2xl in-data-[shape=low]:text-lg/tight">
          <Check size={32} />
          {t(`space.confirm.${cue?.movement.kind ?? "step"}`)}
        </span>
        <span className="font-normal pointer-coarse:hidden in-data-[shape=low]:text-xs">
          {t("space.confirm.key", {
            key: fallback.spaceIsSwitch ? "N" : t("settings.switch.space"),
          })}
        </span>
      </Action>
    </div>
  );
}

export function MovementScreen<G extends GameTypes>({ scene, view, send }: SceneProps<G>) {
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
  useRoundSounds(view, scene.points(view));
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
    return pageOfPhase({ scene, view, send });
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
      <div className="isolate min-h-0 flex-1">
        <scene.Stage {...{ view, practice, follow, send }} />
      </div>
    </Frame>
  );
}
