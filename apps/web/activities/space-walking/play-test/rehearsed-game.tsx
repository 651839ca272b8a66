import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import type { SpaceWalking, WalkSettings } from "@playpath/game-core/space-walking";
import { RotateCcw } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useArrowKeys } from "@/shared/access/arrow-keys";
import { useGamepad } from "@/shared/access/gamepad";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Settling } from "@/shared/access/settling";
import { Action } from "@/shared/play/action";
import { Appearance } from "@/shared/play/appearance";
import { ProblemMessage } from "@/shared/play/message";
import { interruptionOf } from "@/shared/play/playable";
import type { Runner, RunnerState } from "@/shared/play/runner";
import { rehearse } from "@/shared/preview/rehearsal";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import { playableSpaceWalking as game } from "../play/playable";

const ENGLISH = { ...BUNDLED_LOCALE, strings: { ...game.strings, ...BUNDLED_LOCALE.strings } };
const NO_PICTURES = new Map<string, string>();
const progress = game.rules.initialProgress;

interface RehearsedGameProps {
  settings: WalkSettings;
  againLabel: string;
  onAgain: () => void;
}

/** One play session on the real rules and screens, with nothing kept. */
export function RehearsedGame(props: RehearsedGameProps) {
  const { settings } = props;
  const [runner, setRunner] = useState<Runner<SpaceWalking>>();
  useArrowKeys();
  useGamepad();
  useEffect(() => {
    const current = rehearse(game.rules, { settings, progress, content: null });
    void current.send(game.begin("mouse"));
    setRunner(current);
    return () => void current.send({ type: "stop", reason: "interrupted" });
  }, [settings]);

  return (
    <LocaleProvider locale={ENGLISH}>
      <AccessProfileProvider profile={DEFAULT_ACCESS_PROFILE}>
        <Appearance>{runner && <Play runner={runner} {...props} />}</Appearance>
      </AccessProfileProvider>
    </LocaleProvider>
  );
}

type PlayProps = RehearsedGameProps & { runner: Runner<SpaceWalking> };

function Play(props: PlayProps) {
  const { runner } = props;
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  return <Settling interruption={interruptionOf(game, state)}>{screenFor(state, props)}</Settling>;
}

function screenFor(state: RunnerState<SpaceWalking>, props: PlayProps) {
  const { runner, settings, againLabel, onAgain } = props;
  if (state.name === "playing") {
    return (
      <game.Screen view={state.view} send={runner.send} content={null} pictures={NO_PICTURES} />
    );
  }
  const again = (
    <Action icon={RotateCcw} tone="primary" shape="wide" onActivate={onAgain}>
      {againLabel}
    </Action>
  );
  if (state.name === "halted")
    return <ProblemMessage problem={state.problem}>{again}</ProblemMessage>;
  const header = { settings, progress, justTrying: false };
  return (
    game.Ending && (
      <game.Ending summary={state.summary} header={header} home={again} footer={null} />
    )
  );
}
