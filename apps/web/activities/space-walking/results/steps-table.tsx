import { Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { letterAt } from "@/shared/charts/phases";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import type { Round, WalkPhase } from "./figures";
import { Caveats, ROUND_FIGURES, useRoundWording } from "./round-figures";
import { inOneLine, useFacets } from "./use-facets";

/** Newest first, with each phase under a row that states its conditions. */
export function StepsTable({ phases }: { phases: readonly WalkPhase[] }) {
  const t = useTranslations();
  const facetsOf = useFacets();
  const groups = phases.map((phase, index) => (
    <tbody key={index}>
      <tr className="bg-paper">
        <HeaderCell scope="rowgroup" colSpan={ROUND_FIGURES.length + 2}>
          {phases.length > 1 && `${t("results.chart.phase", { letter: letterAt(index) })} `}
          {inOneLine(facetsOf(phase))}
        </HeaderCell>
      </tr>
      {phase.rounds.toReversed().map((round) => (
        <RoundRow key={round.playSessionId} round={round} />
      ))}
    </tbody>
  ));
  return (
    <Table label={t("walkResults.round.table")} className="rounded-base border text-sm">
      <thead className="align-bottom">
        <tr>
          <HeaderCell>{t("results.table.playSession")}</HeaderCell>
          {ROUND_FIGURES.map((name) => (
            <HeaderCell key={name} numeric>
              {t(`walkResults.round.${name}`)}
            </HeaderCell>
          ))}
          <HeaderCell>{t("walkResults.round.promotion")}</HeaderCell>
        </tr>
      </thead>
      {groups.toReversed()}
    </Table>
  );
}

function RoundRow({ round }: { round: Round }) {
  const figures = useRoundWording()(round);
  return (
    <tr className="align-top">
      <HeaderCell scope="row" className="space-y-1 whitespace-nowrap">
        <PlaySessionLink mark={round} />
        <Caveats round={round} />
      </HeaderCell>
      {ROUND_FIGURES.map((name) => (
        <Cell key={name} numeric>
          {figures[name]}
        </Cell>
      ))}
      <Cell className="min-w-56 text-muted">{figures.verdict}</Cell>
    </tr>
  );
}
