import clsx from "clsx";
import { Check, Ellipsis, Eye, Hourglass, Lightbulb, type LucideIcon, Monitor } from "lucide-react";
import { useAccessProfile } from "@/features/access/profile";
import type { NoteKind } from "./note";

const QUIET = "bg-sunken text-ink";
const HELP = { Icon: Lightbulb, tint: "bg-ochre-soft text-ink" };

const LOOKS: Record<NoteKind, { Icon: LucideIcon; tint: string }> = {
  right: { Icon: Check, tint: "bg-primary-soft text-primary-strong" },
  wrong: { Icon: Eye, tint: QUIET },
  shown: { Icon: Eye, tint: QUIET },
  taken: { Icon: Monitor, tint: QUIET },
  noted: { Icon: Ellipsis, tint: QUIET },
  locked_out: { Icon: Hourglass, tint: QUIET },
  offer: HELP,
  ruled_out: HELP,
  hinted: HELP,
};

interface StripProps {
  kind: NoteKind;
  message: string;
  /** In place of the kind's own. */
  icon?: LucideIcon;
}

export function Strip({ kind, message, icon: Icon = LOOKS[kind].Icon }: StripProps) {
  const { tint } = LOOKS[kind];
  const { reinforcement, text } = useAccessProfile();
  return (
    <p
      className={clsx(
        "flex animate-fade-in items-center gap-3 rounded-picture px-5 py-2 high-contrast:border-2 lg:px-7 lg:py-4 enlarged:py-1!",
        "font-semibold text-lg/tight max-md:enlarged:text-base/tight lg:text-2xl",
        reinforcement === "plain" ? QUIET : tint,
      )}
    >
      <Icon size={28} className="shrink-0" />
      <span className={clsx(!text && "sr-only")}>{message}</span>
    </p>
  );
}
