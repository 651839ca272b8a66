import type { Feedback } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { ArrowRight, Check, Eye, type LucideIcon, MessageCircle } from "lucide-react";
import { useAccessProfile } from "@/features/access/profile";

type Kind = Feedback["kind"] | "cue";

const WARM = "bg-primary-soft text-primary-strong";
const QUIET = "bg-sunken text-ink";

const LOOKS: Record<Kind, { Icon: LucideIcon; tint: string }> = {
  correct: { Icon: Check, tint: WARM },
  given: { Icon: MessageCircle, tint: WARM },
  refused: { Icon: MessageCircle, tint: WARM },
  try_again: { Icon: Eye, tint: QUIET },
  move_on: { Icon: ArrowRight, tint: QUIET },
  neutral: { Icon: ArrowRight, tint: QUIET },
  cue: { Icon: MessageCircle, tint: "bg-ochre-soft text-ink" },
};

interface StripProps {
  kind: Kind;
  message: string;
  /** Otherwise only the icon shows, and the words are left to the voice or a screen reader. */
  written: boolean;
}

export function Strip({ kind, message, written }: StripProps) {
  const { Icon, tint } = LOOKS[kind];
  const plain = useAccessProfile().reinforcement === "plain";
  return (
    <p
      className={clsx(
        "flex animate-fade-in items-center gap-3 rounded-picture px-5 py-2 font-semibold lg:px-7 lg:py-4 enlarged:py-1!",
        kind === "cue"
          ? "text-base/tight lg:text-xl"
          : "text-xl/tight max-md:enlarged:text-base/tight lg:text-2xl",
        "high-contrast:border-2",
        plain ? QUIET : tint,
      )}
    >
      <Icon size={28} className="shrink-0" />
      <span className={clsx(!written && "sr-only")}>{message}</span>
    </p>
  );
}
