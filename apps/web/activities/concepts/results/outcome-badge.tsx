import type { Act, Outcome } from "@playpath/game-core/language";
import { Badge, type Tone } from "@playpath/ui";
import { Check, Hand, Hourglass, type LucideIcon, MessageCircle, Pointer, X } from "lucide-react";
import { useTranslations } from "next-intl";

/** Every act in Use has one tone: none of them is more right than another. */
const LOOKS: Record<Outcome | Act, { tone: Tone; icon: LucideIcon }> = {
  independent: { tone: "success", icon: Check },
  prompted: { tone: "attention", icon: Pointer },
  wrong: { tone: "danger", icon: X },
  no_response: { tone: "neutral", icon: Hourglass },
  asked_for_target: { tone: "info", icon: MessageCircle },
  asked_for_other: { tone: "info", icon: MessageCircle },
  refused: { tone: "info", icon: Hand },
};

export function OutcomeBadge({ outcome }: { outcome: Outcome | Act }) {
  const t = useTranslations("results.outcome");
  return <Badge {...LOOKS[outcome]}>{t(outcome)}</Badge>;
}
