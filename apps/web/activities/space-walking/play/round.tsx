import { COUNTDOWN_MS, readClock } from "@playpath/game-core/movement";
import { UNTIMED_STEPS, type WalkView } from "@playpath/game-core/space-walking";
import { useEffect, useMemo, useState } from "react";
import { Heading } from "@/shared/access/heading";
import { Count, Countdown } from "../scene/numerals";
import { Ring } from "../scene/ring";
import { Corners, LostNotice } from "./overlays";
import { RepeatedCue } from "./repeated-cue";
import { cueKey, useWalkStrings } from "./strings";
import { useSound } from "./use-sounds";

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
      <Countdown>{numeral}</Countdown>
    </div>
  );
}

function Progress({ view: { durationMs, clock, steps, level } }: { view: WalkView }) {
  const t = useWalkStrings();
  const elapsedMs = useMemo(() => readClock(clock, performance.now()), [clock]);
  const ring =
    durationMs === null
      ? {
          total: UNTIMED_STEPS,
          remaining: UNTIMED_STEPS - steps,
          fills: true,
          label: t("game.progress.count", { done: steps, total: UNTIMED_STEPS }),
        }
      : {
          total: durationMs,
          remaining: durationMs - elapsedMs,
          running: clock.since !== null,
          label: t("space.round.time"),
        };
  return (
    <Ring {...ring}>
      <span className="max-w-3/5 text-center font-semibold text-[length:clamp(0.8rem,3vmin,1.9rem)] leading-tight">
        {durationMs === null
          ? t("space.round.of", { total: UNTIMED_STEPS })
          : t("space.level", { level })}
      </span>
    </Ring>
  );
}

/** What lies over the stage in the countdown and the round. */
export function Round({ view }: { view: WalkView }) {
  const t = useWalkStrings();
  const { cue, countdownEnds, lost, steps, repeats } = view;
  return (
    <>
      <Heading className="sr-only">{t("space.title")}</Heading>
      <p aria-live="assertive" data-cue={cue?.number} className="sr-only">
        {cue ? t(cueKey(cue.movement, cue.out)) : t("space.round.ready")}
      </p>
      <Corners>
        <div role="img" aria-label={t("space.round.points", { points: steps })}>
          <Count>{steps}</Count>
        </div>
        <Progress view={view} />
      </Corners>
      {countdownEnds !== null && <CountingDown key={countdownEnds} ends={countdownEnds} />}
      {cue && repeats > 0 && <RepeatedCue key={`${cue.number} ${repeats}`} {...cue} />}
      {lost && <LostNotice />}
    </>
  );
}
