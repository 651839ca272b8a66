import type { TrialView } from "@playpath/game-core/language";
import clsx from "clsx";
import { useState } from "react";
import { Control } from "@/shared/access/control";
import type { AccessMode } from "@/shared/access/controls";
import { useAccessProfile } from "@/shared/access/profile";
import { useStrings } from "@/shared/speech/strings";
import { Picture } from "./picture";
import { PointingHand } from "./pointing-hand";
import { affirms } from "./wording";

/**
 * Each prompt adds to the one below it: a glow, then a pointing hand, then the other cards fading,
 * and at last the card's name. A verbal cue marks no card.
 */
function lookOf({ cue, feedback }: TrialView, index: number, pressed: boolean) {
  if (feedback) {
    return { chosen: feedback.response === index, affirmed: affirms(feedback) };
  }
  // A press shows at once. Whether it was right waits until the answer is saved.
  if (pressed) return { chosen: true };
  if (!cue || cue.index === null) return {};
  const cued = cue.index === index;
  return {
    cued,
    pointed: cued && cue.prompt !== "visual_cue",
    named: cued && cue.prompt === "full_model",
    fading: !cued && cue.prompt === "partial_model",
    faded: !cued && cue.prompt === "full_model",
  };
}

const GLOW = "shadow-[0_0_36px_10px] shadow-primary/35 ring-primary";

interface CardProps {
  trial: TrialView;
  index: number;
  assetKey: string;
  src: string;
  label: string;
  size: number;
  onChoose(mode: AccessMode): void;
}

export function Card({ trial, index, assetKey, src, label, size, onChoose }: CardProps) {
  const t = useStrings();
  const calm = useAccessProfile().reinforcement === "calm";
  const [pressed, setPressed] = useState(false);
  const look = lookOf(trial, index, pressed);
  return (
    <Control
      scanFirst
      aria-label={label}
      aria-description={look.cued ? t("concepts.cued") : undefined}
      aria-current={look.chosen || undefined}
      data-choice={index}
      data-asset={assetKey}
      data-cue={look.cued ? trial.cue?.prompt : undefined}
      disabled={trial.feedback !== null}
      onActivate={(mode) => {
        setPressed(true);
        onChoose(mode);
      }}
      style={{ inlineSize: size, blockSize: size }}
      className={clsx(
        "relative shrink-0 cursor-pointer rounded-picture bg-card transition-opacity duration-300",
        "aria-disabled:cursor-default",
        look.fading && "opacity-50",
        look.faded && "opacity-20",
      )}
    >
      <Picture src={src} className="size-full rounded-picture shadow-soft" />
      <span
        className={clsx(
          "absolute inset-0 rounded-picture",
          look.chosen && "inset-ring-4 inset-ring-card ring-8 tight:ring-5",
          look.chosen && (look.affirmed && calm ? GLOW : "ring-line-strong"),
          look.cued && "inset-ring-4 inset-ring-attention ring-10 ring-starlight tight:ring-6",
          !look.chosen && !look.cued && "border high-contrast:border-4",
        )}
      />
      {look.named && (
        <span className="absolute inset-x-0 -top-4 mx-auto w-fit min-w-min rounded-full bg-ink px-4 py-1 font-bold text-card text-lg tight:-top-1 tight:px-2 tight:py-0 tight:text-[1rem]/snug">
          {label}
        </span>
      )}
      {look.pointed && (
        <PointingHand className="absolute inset-x-0 -bottom-5 mx-auto size-[max(30%,3rem)] animate-rise-in tight:-bottom-2 tight:size-[max(30%,2rem)]" />
      )}
    </Control>
  );
}
