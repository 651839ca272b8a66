import { isolate } from "@playpath/game-core";
import { Badge } from "@playpath/ui";
import { Check, Clock, MessageSquareWarning, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import { useReviewWords } from "@/shared/plans/review-words";
import { FoldedList } from "@/shared/staff-pages/show-more";

export const STATUS_LOOKS = {
  waiting: { tone: "neutral", icon: Clock },
  approved: { tone: "success", icon: Check },
  changes_requested: { tone: "attention", icon: MessageSquareWarning },
} as const;

export function StatusBadge({ status }: { status: keyof typeof STATUS_LOOKS }) {
  const t = useTranslations("reviews.status");
  return <Badge {...STATUS_LOOKS[status]}>{t(status)}</Badge>;
}

type SignOff = Outputs["reviews"]["subject"]["signOffs"][number];

export function SignOffList({ signOffs }: { signOffs: readonly SignOff[] }) {
  const t = useTranslations("reviews");
  const words = useReviewWords();
  if (signOffs.length === 0) return <p className="text-muted">{t("signOffs.none")}</p>;
  return (
    <FoldedList items={signOffs} step={10} className="divide-y">
      {({ id, subject, discipline, verdict, reviewer, signedAt, comment, checklist }) => (
        <li key={id} className="wrap-anywhere space-y-1 py-3 first:pt-0 last:pb-0">
          <p className="flex flex-wrap items-center gap-2 font-semibold">
            {t(`disciplines.${discipline}`)} <StatusBadge status={verdict} />
          </p>
          <p className="text-muted text-sm">
            {[isolate(reviewer), words.moment(signedAt), words.version(subject)].join(" · ")}
          </p>
          {comment && (
            <p dir="auto" className="whitespace-pre-line">
              {comment}
            </p>
          )}
          {checklist.length > 0 && (
            <details className="text-sm">
              <summary className="w-fit cursor-pointer rounded-sm py-1 font-semibold text-primary">
                {t("signOffs.checklist", {
                  ticked: checklist.filter(({ checked }) => checked).length,
                  total: checklist.length,
                })}
              </summary>
              <ul className="space-y-1">
                {checklist.map(({ key, text, checked }) => {
                  const Mark = checked ? Check : X;
                  return (
                    <li key={key} className="flex gap-2">
                      <Mark
                        size={16}
                        role="img"
                        aria-label={t(checked ? "signOffs.ticked" : "signOffs.unticked")}
                        className="mt-0.5 shrink-0"
                      />
                      {text}
                    </li>
                  );
                })}
              </ul>
            </details>
          )}
        </li>
      )}
    </FoldedList>
  );
}
