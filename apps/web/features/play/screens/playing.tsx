import type { ActivityTypes } from "@playpath/game-core";
import { House } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { useAccessProfile } from "@/features/access/profile";
import { Settling } from "@/features/access/settling";
import { Avatar } from "@/features/avatars/avatar";
import { useStrings } from "../content/strings";
import type { Device } from "../device";
import { interruptionOf } from "../playable";
import type { Runner, RunnerState } from "../recording/runner";
import type { Beginning } from "../session/begin";
import type { PairedLearner } from "../storage/store";
import { useSupervision } from "../supervision/use-supervision";
import { useBackButton } from "../use-back-button";
import { Action } from "./action";
import { Message, ProblemMessage } from "./message";
import { Unsent, useUnsent } from "./unsent";

interface PlayingProps {
  device: Device;
  learner: PairedLearner;
  runner: Runner;
  beginning: Beginning;
  reportFall: ReactNode;
  onHome(): void;
}

export function Playing(props: PlayingProps) {
  const { runner, beginning } = props;
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  return (
    <Settling interruption={interruptionOf(beginning.prepared.playable, state)}>
      <Screen {...props} state={state} />
    </Settling>
  );
}

function Screen(props: PlayingProps & { state: RunnerState<ActivityTypes> }) {
  const { device, learner, runner, state, beginning, reportFall, onHome } = props;
  const t = useStrings();
  const plain = useAccessProfile().reinforcement === "plain";
  const { playable, content, pictures, ownBoard, assignment, progress } = beginning.prepared;
  useSupervision(runner, beginning.prepared, state.name === "playing" && !beginning.reportOnly);
  useBackButton(() => runner.send({ type: "pause" }), state.name === "playing");
  if (state.name === "playing") {
    return (
      <playable.Screen view={state.view} send={runner.send} {...{ content, pictures, ownBoard }} />
    );
  }

  const home = (
    <Action icon={House} tone="primary" shape="wide" className="min-w-64" onActivate={onHome}>
      {t("app.home")}
    </Action>
  );
  if (state.name === "halted") {
    return <ProblemMessage problem={state.problem}>{home}</ProblemMessage>;
  }
  const footer = <Delivery device={device} learner={learner} />;
  if (playable.Ending) {
    const header = { settings: assignment.settings, progress, justTrying: beginning.justTrying };
    return <playable.Ending summary={state.summary} {...{ header, home, footer, reportFall }} />;
  }
  const ending = state.reason === "completed" ? "completed" : "stopped";
  return (
    <Message
      emblem={<Avatar name={learner.avatar} size={160} />}
      title={t(`end.${ending}.title`)}
      body={t(plain && ending === "completed" ? "end.completed.plain" : `end.${ending}.body`)}
      footer={footer}
    >
      {home}
    </Message>
  );
}

function Delivery({ device, learner }: Pick<PlayingProps, "device" | "learner">) {
  return <Unsent count={useUnsent(device.store, learner.id)} confirm />;
}
