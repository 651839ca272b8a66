import { Badge } from "@playpath/ui";
import { Check, Clock, MessageSquareWarning } from "lucide-react";
import { useTranslations } from "next-intl";

export const STATUS_LOOKS = {
  waiting: { tone: "neutral", icon: Clock },
  approved: { tone: "success", icon: Check },
  changes_requested: { tone: "attention", icon: MessageSquareWarning },
} as const;

export function StatusBadge({ status }: { status: keyof typeof STATUS_LOOKS }) {
  const t = useTranslations("reviews.status");
  return <Badge {...STATUS_LOOKS[status]}>{t(status)}</Badge>;
}
