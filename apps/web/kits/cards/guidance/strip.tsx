import type { Attribute } from "@playpath/game-core/cards";
import { Check, Ellipsis, Eye, Hourglass, Lightbulb, type LucideIcon, Monitor } from "lucide-react";
import { useAccessProfile } from "@/shared/access/profile";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";
import { useLocale } from "@/shared/speech/strings";
import { useSetStrings } from "../board/card-name";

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

/** A note's words. Those for a wrong claim name the attributes that it broke. */
export function useNoteWords() {
  const t = useSetStrings();
  const { language } = useLocale();
  const plain = useAccessProfile().reinforcement === "plain";

  return (kind: NoteKind, broken: readonly Attribute[] = []) => {
    if (kind === "noted") return t("game.feedback.neutral");
    if (kind === "right" && plain) return t("set.therapy.note.right_plain");
    const names = broken.map((name) => t(`set.attribute.${name}`));
    const attributes = new Intl.ListFormat(language).format(names);
    return t(`set.therapy.note.${kind}`, { attributes });
  };
}
