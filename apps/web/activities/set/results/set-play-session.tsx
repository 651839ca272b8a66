import {
  ADAPTATION,
  type ClaimEvent,
  moveOf,
  type SetPlaySession as Own,
  outcomeOfClaim,
  type RungChange,
} from "@playpath/game-core/set";
import { Card } from "@playpath/ui";
import { Shapes, TrendingDown, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { inOneLine, useFacets } from "@/shared/outcomes/wording";
import { ChangeRow, playSessionView, Timeline } from "@/shared/results/play-session";
import { useSetWording } from "../wording";
import { ClaimRow } from "./claim-row";
import { AttributeErrors, PointFigures } from "./figures";

export const SetPlaySession = playSessionView(Conditions, Claims);

function Conditions({ own: { conditions, assessment } }: { own: Own }) {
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

function Claims({ own: { entries } }: { own: Own }) {
  const t = useTranslations("setClaims");
  const empty = { icon: Shapes, title: t("empty.title"), body: t("empty.body") };
  return (
    <Timeline title={t("title")} description={t("lead")} empty={empty}>
      {entries.map((entry) =>
        entry.kind === "rung_change" ? (
          <RungRow key={entry.seq} {...entry.payload} />
        ) : (
          <BoardRow key={entry.seq} claim={entry} />
        ),
      )}
    </Timeline>
  );
}

function BoardRow({ claim }: { claim: ClaimEvent & { takenBack: boolean } }) {
  const t = useTranslations("setClaims");
  const results = useTranslations("results");
  const { board, attempt, rung, cards, slots, hints, prompt, latencyMs, mode } = claim.payload;
  const details = [
    t("seconds", { seconds: Math.round(latencyMs / 100) / 10 }),
    t("hints", { count: hints }),
    ...(prompt ? [results(`promptLevel.${prompt}`)] : []),
    results(`mode.${mode}`),
  ];
  return (
    <ClaimRow
      {...claim.payload}
      className="@2xl:grid-cols-[8rem_17rem_1fr]"
      outcome={outcomeOfClaim(claim)}
      takenBack={claim.takenBack}
      details={details.join(" · ")}
      found={slots.flatMap((slot) => cards[slot] ?? [])}
      dealt={cards}
    >
      <p>
        <strong className="@2xl:block text-base">{t("board", { board })}</strong>{" "}
        <span className="text-muted">{t("attempt", { rung, attempt })}</span>
      </p>
    </ClaimRow>
  );
}

function RungRow(change: RungChange) {
  const { from, to, cause } = moveOf(change);
  const t = useTranslations("setResults.changes");
  return (
    <ChangeRow icon={to > from ? TrendingUp : TrendingDown}>
      <p>
        <strong>{t("move", { from, to })}</strong> · {t(cause, ADAPTATION)}
      </p>
    </ChangeRow>
  );
}
