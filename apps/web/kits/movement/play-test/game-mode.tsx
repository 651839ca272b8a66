import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import {
  type MovementActivity,
  type MovementSettings,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Button } from "@playpath/ui";
import { ChevronLeft, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { createPortal } from "react-dom";
import { Action } from "@/shared/access/action";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Settling } from "@/shared/access/settling";
import { useArrowKeys, useGamepad } from "@/shared/access/steering";
import { Appearance } from "@/shared/play/appearance";
import { ProblemMessage } from "@/shared/play/message";
import { interruptionOf, type Playable } from "@/shared/play/playable";
import type { Runner, RunnerState } from "@/shared/play/runner";
import { rehearse } from "@/shared/preview/rehearsal";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import { CameraObserverContext } from "../input/use-camera";
import { CameraPicture, MovementLog, PoseMaps, Readings, TraceRecorder } from "./monitors";
import type { Watch } from "./watch";

interface Rehearsal {
  game: Playable<MovementActivity>;
  settings: MovementSettings;
}

interface GameModeProps extends Rehearsal {
  watch: Watch;
  onLeave: () => void;
}

/** Puts the page beneath out of reach, since the game steers the focus with the arrow keys. */
function useWholeWindow() {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const beneath = [...document.body.children].filter((child) => child !== cover.current);
    for (const child of beneath) child.toggleAttribute("inert", true);
    return () => {
      for (const child of beneath) child.toggleAttribute("inert", false);
    };
  }, []);
  return cover;
}

/** The learner's game, with what the camera makes of them beside it. */
export function GameMode({ game, settings, watch, onLeave }: GameModeProps) {
  const t = useTranslations("playTest");
  const [attempt, setAttempt] = useState(0);
  const again = (
    <Action icon={RotateCcw} tone="primary" shape="wide" onActivate={() => setAttempt(attempt + 1)}>
      {t("game.again")}
    </Action>
  );
  return createPortal(
    <div
      ref={useWholeWindow()}
      className="fixed inset-0 z-50 grid grid-cols-1 overflow-y-auto overscroll-contain bg-card lg:grid-cols-[minmax(0,1fr)_19rem]"
    >
      <div className="contain-layout">
        <CameraObserverContext value={watch}>
          <RehearsedGame key={attempt} game={game} settings={settings} again={again} />
        </CameraObserverContext>
      </div>
      <aside aria-label={t("monitor.title")} className="space-y-4 p-4 lg:h-dvh lg:overflow-y-auto">
        <Button size="small" icon={ChevronLeft} onPress={onLeave}>
          {t("game.leave")}
        </Button>
        <CameraPicture watch={watch} />
        <PoseMaps watch={watch} idle={thresholdsOf(settings.reach)} />
        <Readings watch={watch} />
        <MovementLog watch={watch} />
        <TraceRecorder watch={watch} reach={settings.reach} />
      </aside>
    </div>,
    document.body,
  );
}

const NO_PICTURES = new Map<string, string>();

type RehearsedGameProps = Rehearsal & { again: ReactNode };

/** One play session on the real rules and screens, with nothing kept. */
function RehearsedGame(props: RehearsedGameProps) {
  const { game, settings } = props;
  const english = useMemo(
    () => ({ ...BUNDLED_LOCALE, strings: { ...game.strings, ...BUNDLED_LOCALE.strings } }),
    [game],
  );
  const [runner, setRunner] = useState<Runner<MovementActivity>>();
  useArrowKeys();
  useGamepad();
  useEffect(() => {
    const current = rehearse(game.rules, {
      settings,
      progress: game.rules.initialProgress,
      content: null,
    });
    void current.send(game.begin("mouse"));
    setRunner(current);
    return () => void current.send({ type: "stop", reason: "interrupted" });
  }, [game, settings]);

  return (
    <LocaleProvider locale={english}>
      <AccessProfileProvider profile={DEFAULT_ACCESS_PROFILE}>
        <Appearance>{runner && <Play runner={runner} {...props} />}</Appearance>
      </AccessProfileProvider>
    </LocaleProvider>
  );
}

type PlayProps = RehearsedGameProps & { runner: Runner<MovementActivity> };

function Play(props: PlayProps) {
  const { game, runner } = props;
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  return <Settling interruption={interruptionOf(game, state)}>{screenFor(state, props)}</Settling>;
}

function screenFor(state: RunnerState<MovementActivity>, props: PlayProps) {
  const { game, runner, settings, again } = props;
  if (state.name === "playing") {
    return (
      <game.Screen view={state.view} send={runner.send} content={null} pictures={NO_PICTURES} />
    );
  }
  if (state.name === "halted")
    return <ProblemMessage problem={state.problem}>{again}</ProblemMessage>;
  const header = { settings, progress: game.rules.initialProgress, justTrying: false };
  return (
    game.Ending && (
      <game.Ending summary={state.summary} header={header} home={again} footer={null} />
    )
  );
}
