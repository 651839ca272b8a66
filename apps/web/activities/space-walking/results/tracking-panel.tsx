import { useTranslations } from "next-intl";
import { Bar, PlayTable } from "@/shared/charts/figure-table";
import { useWalkWording } from "../assign/use-wording";
import type { Round } from "./figures";

const SHOWN_AT_FIRST = 6;

export function TrackingPanel({ rounds }: { rounds: readonly Round[] }) {
  const t = useTranslations("walkResults.tracking");
  const words = useWalkWording();
  const watched = rounds.flatMap(({ totals: { tracking }, ...round }) =>
    tracking ? { ...round, ...tracking } : [],
  );
  if (watched.length === 0) return <p className="py-6 text-muted">{t("none")}</p>;
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <PlayTable
        label={t("label")}
        sections={[{ rows: watched }]}
        fold={{ after: SHOWN_AT_FIRST }}
        columns={[
          {
            label: t("share"),
            isText: true,
            className: "w-2/5",
            cell: ({ share }) => (
              <span className="flex items-center gap-3">
                <strong className="w-10">{words.share(share)}</strong>
                <Bar share={share} />
              </span>
            ),
          },
          { label: t("losses"), cell: ({ losses }) => losses },
          { label: t("lost"), cell: ({ lostMs }) => words.seconds(lostMs) },
        ]}
      />
    </div>
  );
}
