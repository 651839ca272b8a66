import type { ActivityTypes } from "@playpath/game-core";
import { type ReactNode, useSyncExternalStore } from "react";
import type { LearnerProps } from "@/learner/device";
import type { Beginning } from "@/learner/play-session";
import { useSupervision } from "@/learner/supervision/supervision";
import { useAccessProfile } from "@/shared/access/profile";
import { Settling } from "@/shared/access/settling";
import { Avatar } from "@/shared/avatars/avatar";
import { GoHome } from "@/shared/play/buttons";
import { Message, ProblemMessage } from "@/shared/play/message";
import { interruptionOf } from "@/shared/play/playable";
import type { Runner, RunnerState } from "@/shared/play/runner";
import { useBackButton } from "@/shared/play/use-back-button";
import { useStrings } from "@/shared/speech/strings";
import { Unsent, useUnsent } from "./unsent";

interface PlayingProps extends LearnerProps {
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

  const home = <GoHome onActivate={onHome} />;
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

function Delivery({ device, learner }: LearnerProps) {
  return <Unsent count={useUnsent(device.store, learner.id)} confirm />;
}
