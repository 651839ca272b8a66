import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { useAccessProfile } from "@/shared/access/profile";
import { Fitted } from "@/shared/fit/fitted";

export const QUIET = "bg-sunken text-ink";

interface FeedbackNoteProps {
  icon: LucideIcon;
  tint: string;
  message: string;
  /** Otherwise only the icon shows, and the words are left to the voice or a screen reader. */
  written: boolean;
}

/** What a game says in its feedback strip, which must have a size of its own. */
export function FeedbackNote({ icon: Icon, tint, message, written }: FeedbackNoteProps) {
  const plain = useAccessProfile().reinforcement === "plain";
  return (
    <Fitted
      as="div"
      className="items-center-safe justify-center-safe flex size-full font-semibold text-xl/[1.15] lg:text-2xl/[1.15]"
    >
      <p
        className={clsx(
          "flex animate-fade-in items-center gap-[0.5em] rounded-picture px-[0.8em] py-[0.25em]",
          "high-contrast:border-2 lg:not-tight:py-[0.5em]",
          plain ? QUIET : tint,
        )}
      >
        <Icon className="size-[max(1.2em,1.25rem)] shrink-0" />
        <span className={clsx(!written && "sr-only")}>{message}</span>
      </p>
    </Fitted>
  );
}
