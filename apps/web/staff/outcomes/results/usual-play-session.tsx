import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { FigureTable, figuresIn } from "@/shared/charts/figure-table";
import { capitalised, inOneLine } from "@/shared/outcomes/wording";
import {
  type PlaySessionResults,
  playSessionView,
  Tile,
  Tiles,
} from "@/shared/results/play-session";
import { FigureList } from "@/shared/staff-pages/facts";
import { usePointWords } from "./point-words";

/** For an activity without a view of its own: its points, then its trials as they are exported. */
export const UsualPlaySession = playSessionView(UsualFigures);

export function UsualFigures(results: PlaySessionResults) {
  return (
    <>
      <Points results={results} />
      <Trials results={results} />
    </>
  );
}

function Points({ results }: { results: PlaySessionResults }) {
  const t = useTranslations("results.trials");
  const words = usePointWords(results);
  if (results.points.length === 0) return null;
  return (
    <Card title={t("figures")}>
      <Tiles>
        {results.points.map((point, index) => (
          <Tile key={index} title={inOneLine(words.facetsOf(point))}>
            <FigureList rows={figuresIn(words.columnsFor(point.measure, [point]), point)} />
          </Tile>
        ))}
      </Tiles>
    </Card>
  );
}

type Row = PlaySessionResults["trials"][number];

const inWords = (key: string) => capitalised(key.replaceAll("_", " "));

/** A heading is the activity's own, under `<activity>.columns`, or a shared one, or its key. */
function Trials({ results }: { results: PlaySessionResults }) {
  const { activity, trials } = results;
  const t = useTranslations();
  const words = usePointWords(results);

  function headingOf(name: string): string {
    const keys = [`${activity}.columns.${name}`, `results.trials.columns.${name}`];
    const key = (keys as "results.trials.columns.trial"[]).find((one) => t.has(one));
    return key ? t(key) : inWords(name);
  }

  function textOf(name: string, { [name]: cell = null }: Row): string {
    if (cell === null || cell === "") return "–";
    if (typeof cell === "boolean") return t(cell ? "results.trials.yes" : "results.trials.no");
    if (typeof cell === "string") return inWords(cell);
    if (name.endsWith("_ms")) return words.seconds(cell);
    return name === "chance" ? words.percent(cell) : String(cell);
  }

  // A trial's kind goes without saying where all are of one.
  const isTold = (name: string) =>
    name === "kind"
      ? new Set(trials.map(({ kind }) => kind)).size > 1
      : trials.some((row) => textOf(name, row) !== "–");
  const columns = [...new Set(trials.flatMap(Object.keys))].filter(isTold).map((name) => ({
    label: headingOf(name),
    cell: (row: Row) => textOf(name, row),
    isText: trials.every((row) => typeof row[name] !== "number"),
  }));
  const title = t("results.trials.title");
  return (
    <Card title={title}>
      {trials.length === 0 ? (
        <p className="text-muted">{t("results.trials.none")}</p>
      ) : (
        <FigureTable label={title} columns={columns} sections={[{ rows: trials }]} />
      )}
    </Card>
  );
}
