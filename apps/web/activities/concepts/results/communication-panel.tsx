import { Button, Cell, EmptyState, HeaderCell, Table } from "@playpath/ui";
import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { PilotBadge } from "@/shared/charts/play-marks";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { ACTS, ActsBar, ActsByMode } from "./communication";
import type { Use } from "./figures";

const SHOWN_AT_FIRST = 5;

export function CommunicationPanel({ points }: Pick<Use, "points">) {
  const t = useTranslations("results");
  const [showAll, setShowAll] = useState(false);
  if (points.length === 0) {
    return (
      <EmptyState icon={MessageCircle} headingLevel={3} title={t("empty.title")}>
        {t("empty.body")}
      </EmptyState>
    );
  }
  const shown = (showAll ? points : points.slice(-SHOWN_AT_FIRST)).toReversed();
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("use.meaning")}</p>
      <Table label={t("use.label")} className="rounded-base border text-sm">
        <thead className="align-bottom">
          <tr>
            <HeaderCell>{t("table.playSession")}</HeaderCell>
            <HeaderCell>{t("use.perOpportunity")}</HeaderCell>
            <HeaderCell>{t("use.byMode")}</HeaderCell>
            {ACTS.map((act) => (
              <HeaderCell key={act} numeric>
                {t(`use.${act}`)}
              </HeaderCell>
            ))}
          </tr>
        </thead>
        <tbody className="whitespace-nowrap align-top">
          {shown.map((point) => (
            <tr key={point.playSessionId}>
              <HeaderCell scope="row" className="min-w-32 space-y-1 whitespace-normal">
                <PlaySessionLink mark={point} />
                {point.pilot && <PilotBadge />}
              </HeaderCell>
              <Cell>
                <strong>
                  {t("use.actsPer", { acts: point.acts, total: point.opportunities })}
                </strong>
                <ActsBar communication={point} />
              </Cell>
              <Cell>
                <ActsByMode communication={point} />
              </Cell>
              {ACTS.map((act) => (
                <Cell key={act} numeric>
                  {point[act]}
                </Cell>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {points.length > SHOWN_AT_FIRST && (
        <Button size="small" variant="quiet" onPress={() => setShowAll(!showAll)}>
          {showAll ? t("use.showLatest") : t("use.showAll", { count: points.length })}
        </Button>
      )}
    </div>
  );
}
