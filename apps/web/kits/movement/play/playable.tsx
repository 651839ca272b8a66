import type { Activity } from "@playpath/game-core";
import type { GameTypes, MovementActivity, MovementView } from "@playpath/game-core/movement";
import { Check, Undo2 } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { Action } from "@/shared/access/action";
import { Emblem, Message } from "@/shared/play/message";
import type { EndingProps, Playable } from "@/shared/play/playable";
import { useBackButton } from "@/shared/play/use-back-button";
import { SetUpPicture } from "../art/set-up-pictures";
import { createFollow } from "../input/follow";
import type { MatLayout } from "../input/mat";
import { useCamera } from "../input/use-camera";
import { type Fallback, useFallback } from "../input/use-fallback";
import { useRoundSounds } from "../parts/sounds";
import { type MovementString, useMovementStrings } from "../parts/strings";
import { InputSetUp, type SetUpStep } from "../set-up/input-set-up";
import { SkipMovement } from "../set-up/practice";
import { stockTracker } from "../tracking/files";
import { Frame, PauseSheet } from "./frame";
import { Incident, Rest } from "./incident";
import { pageOfPhase, type Scene, type SceneProps } from "./round";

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

function MovementScreen<G extends GameTypes>({ scene, view, send }: SceneProps<G>) {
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

interface MovementPlay<G extends GameTypes> {
  readonly rules: Activity<MovementActivity<G>>;
  /** In English, with any of its own. */
  readonly strings: Readonly<Record<MovementString, string>>;
  /** Its picture in a menu. */
  readonly art: ReactNode;
  readonly scene: Scene<G>;
  /** The ending of a round that was played, with no concern and no distress. */
  readonly Report: ComponentType<EndingProps<MovementActivity<G>>>;
}

export const movementPlayable = <G extends GameTypes>({
  rules,
  strings,
  art,
  scene,
  Report,
}: MovementPlay<G>): Playable<MovementActivity<G>> => ({
  rules,
  strings,
  cover: async () => ({ art, caption: "" }),
  begin: () => ({ type: "begin" }),
  Screen: ({ view, send }) => <MovementScreen {...{ scene, view, send }} />,
  interruption: ({ phase, reporting, askingAdult }) => {
    if (reporting) return null;
    if (askingAdult) return "asking_adult";
    return phase === "paused" || phase === "rating_after" ? phase : null;
  },
  openReport: { type: "incident_opened" },
  Ending: (props) => <Ending {...props} report={<Report {...props} />} />,
  Held: ({ settings, back }) => <Rest settings={settings} way={back} />,
  offlineDays: ({ offlineDays }) => offlineDays,
  stock: stockTracker,
});

function Ending(props: EndingProps<MovementActivity> & { report: ReactNode }) {
  const { summary, header, home, footer, reportFall } = props;
  const t = useMovementStrings();
  if (summary.concern) {
    return (
      <Rest settings={header.settings} way={home}>
        {footer}
        {summary.concern !== "fall" && reportFall}
      </Rest>
    );
  }
  if (summary.reportOnly) {
    return (
      <Message emblem={<Emblem icon={Undo2} />} title={t("space.withdraw.done")} footer={footer}>
        {home}
      </Message>
    );
  }
  // Nobody in distress wants a celebration.
  if (!summary.begun || summary.stopReason === "distress") {
    return (
      <Message
        emblem={<SetUpPicture scene="sit_and_rest" className="w-56" />}
        title={t("end.stopped.title")}
        body={t("end.stopped.body")}
        footer={footer}
      >
        {home}
        {reportFall}
      </Message>
    );
  }
  return props.report;
}
