import { Cell, HeaderCell } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useWalkWording } from "../assign/use-wording";
import { Bar } from "./direction-times";
import type { Round } from "./figures";
import { LatestTable } from "./latest-table";

export function TrackingPanel({ rounds }: { rounds: readonly Round[] }) {
  const t = useTranslations("walkResults.tracking");
  const words = useWalkWording();
  const watched = rounds.flatMap(({ playSessionId, startedAt, dateUncertain, tracking }) =>
    tracking ? { playSessionId, startedAt, dateUncertain, ...tracking } : [],
  );
  if (watched.length === 0) return <p className="py-6 text-muted">{t("none")}</p>;
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <LatestTable
        label={t("label")}
        rows={watched}
        headings={
          <>
            <HeaderCell className="w-2/5">{t("share")}</HeaderCell>
            <HeaderCell numeric>{t("losses")}</HeaderCell>
            <HeaderCell numeric>{t("lost")}</HeaderCell>
          </>
        }
        cells={({ share, losses, lostMs }) => (
          <>
            <Cell>
              <span className="flex items-center gap-3">
                <strong className="w-10 tabular-nums">{words.share(share)}</strong>
                <Bar share={share} />
              </span>
            </Cell>
            <Cell numeric>{losses}</Cell>
            <Cell numeric>{words.seconds(lostMs)}</Cell>
          </>
        )}
      />
    </div>
  );
}
