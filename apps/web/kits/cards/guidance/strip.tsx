import { Check, Ellipsis, Eye, Hourglass, Lightbulb, type LucideIcon, Monitor } from "lucide-react";
import { useAccessProfile } from "@/shared/access/profile";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";

const HELP = { Icon: Lightbulb, tint: "bg-ochre-soft text-ink" };

const LOOKS = {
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

export type NoteKind = keyof typeof LOOKS;

export interface Note {
  kind: NoteKind;
  message: string;
  /** In place of the kind's own. */
  icon?: LucideIcon;
}

export function Strip({ kind, message, icon = LOOKS[kind].Icon }: Note) {
  const written = useAccessProfile().text;
  return <FeedbackNote tint={LOOKS[kind].tint} {...{ icon, message, written }} />;
}
