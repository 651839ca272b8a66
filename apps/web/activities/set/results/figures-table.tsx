import { ATTRIBUTES } from "@playpath/game-core/cards";
import { Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { phasesOf } from "@/shared/charts/phases";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { ALL_SERIES, type Point } from "./figures";
import { Caveats } from "./point-figures";
import { useWording } from "./use-wording";

const OUTCOMES = ["hinted", "wrong", "unanswered"] as const;

/** Newest first, with each phase under a row that states its conditions. */
export function FiguresTable({ points }: { points: readonly Point[] }) {
  const t = useTranslations("setResults");
  const general = useTranslations("results");
  const words = useWording();
  const phases = phasesOf(points);
  const headings = [
    ...ALL_SERIES.map((series) => t(`series.${series}`)),
    ...OUTCOMES.map((outcome) => t(`outcome.${outcome}`)),
  ];
  return (
    <Table label={t("table")} className="rounded-base border text-sm">
      <thead className="align-bottom">
        <tr>
          <HeaderCell>{general("table.playSession")}</HeaderCell>
          {headings.map((heading) => (
            <HeaderCell key={heading} numeric>
              {heading}
            </HeaderCell>
          ))}
          <HeaderCell>{t("errors.title")}</HeaderCell>
        </tr>
      </thead>
      {phases.toReversed().map(({ letter, from, to, first }) => (
        <tbody key={letter}>
          <tr className="bg-paper">
            <HeaderCell scope="rowgroup" colSpan={headings.length + 2}>
              {phases.length > 1 && `${general("chart.phase", { letter })} `}
              {words.condition(first)}
            </HeaderCell>
          </tr>
          {points
            .slice(from, to + 1)
            .toReversed()
            .map((point) => (
              <PointRow key={point.playSessionId} point={point} />
            ))}
        </tbody>
      ))}
    </Table>
  );
}

function PointRow({ point }: { point: Point }) {
  const t = useTranslations("setResults");
  const words = useWording();
  const figures = words.figures(point);
  const { errors } = point;
  return (
    <tr className="whitespace-nowrap align-top">
      <HeaderCell scope="row" className="space-y-1">
        <PlaySessionLink mark={point} />
        <Caveats of={point} />
      </HeaderCell>
      {ALL_SERIES.map((series) => (
        <Cell key={series} numeric>
          <strong>{figures[series].value}</strong>{" "}
          <span className="block text-muted">{figures[series].counts}</span>
        </Cell>
      ))}
      {OUTCOMES.map((outcome) => (
        <Cell key={outcome} numeric>
          {point[outcome]}
        </Cell>
      ))}
      <Cell>
        {ATTRIBUTES.filter((name) => errors[name].possible > 0).map((name) => (
          <div key={name}>
            <span className="text-muted">{t(`attribute.${name}`)}</span>{" "}
            {words.outOf(errors[name].broken, errors[name].possible)}
          </div>
        ))}
      </Cell>
    </tr>
  );
}
