import type { Feedback } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { ArrowRight, Check, Eye, type LucideIcon, MessageCircle } from "lucide-react";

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

export function Strip({ kind, message }: { kind: Kind; message: string }) {
  const { Icon, tint } = LOOKS[kind];
  return (
    <p
      className={clsx(
        "flex animate-fade-in items-center gap-3 rounded-picture px-5 py-2 font-semibold lg:px-7 lg:py-4",
        kind === "cue" ? "text-base/tight lg:text-xl" : "text-xl lg:text-2xl",
        tint,
      )}
    >
      <Icon size={28} className="shrink-0" />
      {message}
    </p>
  );
}
