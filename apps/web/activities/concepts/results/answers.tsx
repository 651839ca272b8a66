import type { Act, Outcome } from "@playpath/game-core/language";
import { Badge, type Tone } from "@playpath/ui";
import clsx from "clsx";
import { Check, Hand, Hourglass, type LucideIcon, MessageCircle, Pointer, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Picture } from "@/shared/content/library";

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

interface PlayedPictureProps {
  sha256: string | null;
  alt: string;
  className: string;
}

/** When its release is gone, the picture's name stands in its place. */
export function PlayedPicture({ sha256, alt, className }: PlayedPictureProps) {
  const t = useTranslations("results");
  const frame = clsx("shrink-0 bg-card", className);
  if (sha256) return <Picture sha256={sha256} alt={alt} className={frame} />;
  return (
    <span
      className={clsx(frame, "grid place-items-center rounded-md text-center text-muted text-xs")}
    >
      {t("noPicture", { alt })}
    </span>
  );
}
