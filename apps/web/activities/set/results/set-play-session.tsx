import {
  ADAPTATION,
  moveOf,
  type SetPlaySession as Own,
  type RungChange,
} from "@playpath/game-core/set";
import { Card, EmptyState } from "@playpath/ui";
import { Shapes, TrendingDown, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { inOneLine, useFacets } from "@/shared/outcomes/wording";
import { LoadedPlaySession, type PlaySessionProps } from "@/shared/results/results";
import { useSetWording } from "../wording";
import { ClaimRow } from "./claim-row";
import { AttributeErrors, PointFigures } from "./figures";

export const SetPlaySession = (props: PlaySessionProps) => (
  <LoadedPlaySession {...props}>
    {({ own }: { own: Own }) => (
      <>
        <Conditions {...own} />
        <Claims {...own} />
      </>
    )}
  </LoadedPlaySession>
);

function Conditions({ conditions, assessment }: Own) {
  const t = useTranslations("setResults.errors");
  const facetsOf = useFacets(useSetWording());
  return conditions.map(({ condition, level, totals }, index) => (
    <Card key={index} title={inOneLine(facetsOf({ assessment, condition }))}>
      <div className="grid gap-x-12 gap-y-4 md:grid-cols-[18rem_1fr]">
        <PointFigures of={totals} />
        <div className="space-y-2">
          <h3 className="font-semibold text-sm">{t("title")}</h3>
          <AttributeErrors tally={totals} rung={level} />
        </div>
      </div>
    </Card>
  ));
}

function Claims({ entries }: Own) {
  const t = useTranslations("setClaims");
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState icon={Shapes} title={t("empty.title")}>
          {t("empty.body")}
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card flush title={t("title")} description={t("lead")}>
      <ol className="@container">
        {entries.map((entry) =>
          entry.kind === "rung_change" ? (
            <RungRow key={entry.seq} {...entry.payload} />
          ) : (
            <ClaimRow key={entry.seq} claim={entry} />
          ),
        )}
      </ol>
    </Card>
  );
}

function RungRow(change: RungChange) {
  const { from, to, cause } = moveOf(change);
  const t = useTranslations("setResults.changes");
  const Icon = to > from ? TrendingUp : TrendingDown;
  return (
    <li className="flex items-center gap-2 border-t bg-info-soft px-4 py-2 text-info text-sm sm:px-6">
      <Icon size={18} className="shrink-0" />
      <p>
        <strong>{t("move", { from, to })}</strong> · {t(cause, ADAPTATION)}
      </p>
    </li>
  );
}
