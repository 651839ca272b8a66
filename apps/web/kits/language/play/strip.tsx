import type { Feedback } from "@playpath/game-core/language";
import { ArrowRight, Check, Eye, type LucideIcon, MessageCircle } from "lucide-react";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";

type Kind = Feedback["kind"] | "cue";

const WARM = "bg-primary-soft text-primary-strong";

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
  written: boolean;
}

export function Strip({ kind, ...words }: StripProps) {
  const { Icon, tint } = LOOKS[kind];
  return <FeedbackNote icon={Icon} tint={tint} {...words} />;
}
