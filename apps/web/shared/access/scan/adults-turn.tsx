import { ChevronsRight, Hand } from "lucide-react";
import { type PointerEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useStrings } from "@/shared/speech/strings";
import styles from "../access.module.css";
import { behaviourOf, isOver } from "../controls";

/** The screen is the learner's again this long after the adult last pressed a control of theirs. */
const ADULTS_TURN_MS = 10_000;
const SLIDE_PX = 120;

interface AdultsTurnProps {
  taken: boolean;
  onChange(taken: boolean): void;
}

/**
 * Lets an adult touch the controls while the whole screen is a switch. It takes a slide along its
 * track, which a tap, a resting hand or a sweep across the screen is not. A keyboard and a screen
 * reader reach every control without it.
 */
export function AdultsTurn({ taken, onChange }: AdultsTurnProps) {
  const t = useStrings();
  const from = useRef<number | null>(null);
  const [slid, setSlid] = useState(0);
  const giveBack = useEffectEvent(() => onChange(false));

  useEffect(() => {
    if (!taken) return;
    let timer = setTimeout(() => giveBack(), ADULTS_TURN_MS);
    function onRelease({ target }: Event): void {
      const control = target instanceof Element && target.closest("button");
      const { scanFirst, supporter } = (control && behaviourOf(control)) || {};
      if (!scanFirst && !supporter) return;
      clearTimeout(timer);
      // A choice, such as Start, leads to a screen that is the learner's.
      timer = setTimeout(() => giveBack(), scanFirst ? 0 : ADULTS_TURN_MS);
    }
    addEventListener("pointerup", onRelease, true);
    return () => {
      removeEventListener("pointerup", onRelease, true);
      clearTimeout(timer);
    };
  }, [taken]);

  function drop(): void {
    from.current = null;
    setSlid(0);
  }

  function onMove({ currentTarget, nativeEvent, clientX }: PointerEvent): void {
    if (from.current === null) return;
    const distance = Math.max(0, clientX - from.current);
    const onTrack = isOver(currentTarget, nativeEvent);
    if (onTrack && distance < SLIDE_PX) setSlid(distance);
    else drop();
    if (onTrack && distance >= SLIDE_PX) onChange(true);
  }

  return (
    <div
      aria-hidden
      dir="ltr"
      data-adults-turn={taken}
      className={styles.adultsTurn}
      onPointerDown={({ clientX }) => {
        if (taken) onChange(false);
        else from.current = clientX;
      }}
      onPointerMove={onMove}
      onPointerUp={drop}
      onPointerLeave={drop}
    >
      <span style={{ translate: slid }}>
        {taken ? <Hand size={20} /> : <ChevronsRight size={20} />}
      </span>
      <bdi>{t(taken ? "access.adult.give_back" : "access.adult.slide")}</bdi>
    </div>
  );
}
