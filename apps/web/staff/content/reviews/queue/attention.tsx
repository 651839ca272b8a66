import { subjectId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Card, Notice } from "@playpath/ui";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useReviewWords } from "@/shared/plans/use-review-words";
import { releasesPath, reviewPath } from "../../paths";
import type { Queue } from "./items";

const linkStyle = "rounded-sm font-semibold text-primary underline";

/** Nothing else lists these, since no release of them plays. */
export function WithdrawnNotice({ withdrawn }: Pick<Queue, "withdrawn">) {
  const t = useTranslations("reviews");
  const { name } = useReviewWords();
  if (withdrawn.length === 0) return null;
  return (
    <Notice tone="attention" title={t("withdrawn")}>
      <ul className="flex flex-wrap gap-x-4">
        {withdrawn.map((named) => (
          <li key={releasesPath(named)}>
            <Link href={releasesPath(named)} className={linkStyle}>
              {name(named)}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** What authors have to answer, from every discipline. */
export function ChangesAskedFor({ items }: Pick<Queue, "items">) {
  const t = useTranslations("reviews");
  const words = useReviewWords();
  const requests = items.flatMap(({ subject, label, reviews }) =>
    reviews.flatMap(({ status, discipline, latest }) =>
      status === "changes_requested" && latest ? { subject, label, discipline, ...latest } : [],
    ),
  );
  if (requests.length === 0) return null;
  return (
    <Card title={t("changes.title")} description={t("changes.lead")}>
      <ul className="space-y-3">
        {requests.map(({ subject, label, discipline, reviewer, signedAt, comment }) => (
          <li
            key={subjectId(subject) + discipline}
            className="wrap-anywhere border-attention border-s-3 ps-3"
          >
            <Link
              href={
                subject.kind === "activity"
                  ? reviewPath(discipline, [subject])
                  : releasesPath(subject)
              }
              className={linkStyle}
            >
              {words.name(subject, label)}
            </Link>
            <span className="text-muted text-sm">
              {["", t(`disciplines.${discipline}`), isolate(reviewer), words.moment(signedAt)].join(
                " · ",
              )}
            </span>
            <p dir="auto" className="line-clamp-3 whitespace-pre-line">
              {comment}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
