import {
  COUNTDOWN_MS,
  type GameTypes,
  type Movement,
  type MovementActivity,
  type MovementView,
  readClock,
} from "@playpath/game-core/movement";
import { type ComponentType, type ReactNode, useEffect, useMemo, useState } from "react";
import { Heading } from "@/shared/access/heading";
import type { ScreenProps } from "@/shared/play/playable";
import { useStrings } from "@/shared/speech/strings";
import { Count, Ring } from "../art/counters";
import type { PracticeView } from "../input/calibration";
import type { Follow, Stance } from "../input/follow";
import { Corners, LostNotice } from "../parts/sheet";
import { soundOfCue, useSound } from "../parts/sounds";
import { cueKey, useMovementStrings, useSpoken } from "../parts/strings";
import { Dizziness, SafetyCheck } from "../set-up/safety-checks";

type ViewOf<G extends GameTypes> = MovementActivity<G>["view"];

export interface StageProps<G extends GameTypes> {
  view: ViewOf<G>;
  /** The movement that set-up is practising, which is cued just as the round's are. */
  practice: PracticeView | null;
  follow: Follow;
  /** For the game's own inputs. */
  send(input: G["input"]): void;
  /** Draws flat even where WebGL works. */
  flat?: boolean;
}

/** How a movement game looks. The kit draws everything else. */
export interface Scene<G extends GameTypes> {
  /** The string that names the game. */
  readonly titleKey: string;
  points(view: ViewOf<G>): number;
  /** In the stage's upper corner, across from the points. */
  readonly Progress: ComponentType<{ view: ViewOf<G> }>;
  /** Fills its parent, and stays loaded beneath every sheet. Its background must keep still. */
  readonly Stage: ComponentType<StageProps<G>>;
  /** Where a supervisor's mirror draws the player, since no pose leaves the device. */
  stanceIn(view: ViewOf<G>): Partial<Stance>;
}

export interface SceneProps<G extends GameTypes>
  extends Pick<ScreenProps<MovementActivity<G>>, "view" | "send"> {
  readonly scene: Scene<G>;
}

const SECOND_MS = 1000;

function CountingDown({ ends }: { ends: number }) {
  const [numeral, setNumeral] = useState(COUNTDOWN_MS / SECOND_MS);
  useSound("countdown", numeral);
  useEffect(() => {
    if (numeral === 1) return;
    const dueMs = ends - (numeral - 1) * SECOND_MS - performance.now();
    const timer = setTimeout(() => setNumeral(numeral - 1), dueMs);
    return () => clearTimeout(timer);
  }, [ends, numeral]);
  return (
    <div className="absolute inset-0 z-10">
      <div className="pointer-events-none absolute inset-0 m-auto grid size-[52vmin] place-items-center rounded-full border-[1vmin] border-space-rim bg-night font-bold text-[length:36vmin] text-space-suit tabular-nums leading-none">
        <span key={numeral} className="animate-fade-in">
          {numeral}
        </span>
      </div>
    </div>
  );
}

/** The progress of a timed round. */
export function TimeLeft({ durationMs, clock, level }: MovementView & { durationMs: number }) {
  const t = useMovementStrings();
  const elapsedMs = useMemo(() => readClock(clock, performance.now()), [clock]);
  return (
    <Ring
      total={durationMs}
      remaining={durationMs - elapsedMs}
      running={clock.since !== null}
      label={t("space.round.time")}
      caption={t("space.level", { level })}
    />
  );
}

/** What lies over the stage in the countdown and the round. */
function Round<G extends GameTypes>({ scene, view }: Omit<SceneProps<G>, "send">) {
  const t = useMovementStrings();
  const title = useStrings<string>()(scene.titleKey);
  const { cue, countdownEnds, lost, repeats } = view;
  const points = scene.points(view);
  return (
    <>
      <Heading className="sr-only">{title}</Heading>
      <p aria-live="assertive" data-cue={cue?.number} className="sr-only">
        {cue ? t(cueKey(cue.movement, cue.out)) : t("space.round.ready")}
      </p>
      <Corners>
        <div role="img" aria-label={t("space.round.points", { points })}>
          <Count>{points}</Count>
        </div>
        <scene.Progress view={view} />
      </Corners>
      {countdownEnds !== null && <CountingDown key={countdownEnds} ends={countdownEnds} />}
      {cue && repeats > 0 && <RepeatedCue key={`${cue.number} ${repeats}`} {...cue} />}
      {lost && <LostNotice />}
    </>
  );
}

/** The pages that follow from the rules' view alone, so that a supervisor's mirror has them too. */
export function pageOfPhase<G extends GameTypes>({ scene, view, send }: SceneProps<G>): ReactNode {
  const { phase } = view;
  if (phase === "countdown" || phase === "round") return <Round scene={scene} view={view} />;
  if (phase === "space" || phase === "adult") return <SafetyCheck check={phase} send={send} />;
  if (phase === "rating_before" || phase === "rating_after") {
    return <Dizziness phase={phase} askingAdult={view.askingAdult} send={send} />;
  }
  return null;
}

/** A supervising clinician's prompt: the cue's sound again, with its words written and spoken. */
function RepeatedCue({ movement, out }: { movement: Movement; out: boolean }) {
  const words = useMovementStrings()(cueKey(movement, out));
  useSound(!out && soundOfCue(movement, out));
  useSpoken(words);
  return (
    <p
      aria-hidden
      className="absolute start-[3vmin] bottom-[3vmin] z-10 max-w-1/3 animate-rise-in rounded-base bg-paper px-[3vmin] py-[1.5vmin] font-bold text-[length:clamp(1.25rem,6vmin,4rem)] text-ink leading-tight"
    >
      {words}
    </p>
  );
}
