import { DISCIPLINES, type Discipline } from "@playpath/clinic/inputs";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { queuePath } from "../../paths";
import { type Queue, rowsIn } from "./items";

export function DisciplineNav({ queue, current }: { queue: Queue; current: Discipline }) {
  const t = useTranslations("reviews");
  return (
    <nav aria-label={t("queue.nav")} className="min-w-0">
      <ul className="grid grid-cols-2 gap-1 sm:grid-cols-3 xl:grid-cols-1">
        {DISCIPLINES.map((discipline) => {
          const count = rowsIn(queue, discipline).filter(
            ({ status }) => status === "waiting",
          ).length;
          return (
            <li key={discipline}>
              <Link
                href={queuePath(discipline)}
                scroll={false}
                aria-current={discipline === current ? "page" : undefined}
                className="flex min-h-11 items-center gap-2 rounded-base px-3 font-semibold text-muted text-sm hover:bg-ink/6 aria-[current]:bg-primary-soft aria-[current]:text-primary"
              >
                <span className="flex-1">
                  {t(`disciplines.${discipline}`)}
                  {queue.me.disciplines.includes(discipline) && (
                    <span className="block font-normal text-xs">{t("queue.yours")}</span>
                  )}
                </span>
                <span aria-hidden className="rounded-full border bg-card px-2 tabular-nums">
                  {count}
                </span>
                <span className="sr-only">{t("queue.waiting", { count })}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
