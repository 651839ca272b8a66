import { type LanguageEvidence, TEMPLATE_NAMES } from "@playpath/game-core/language";
import {
  Badge,
  Card,
  Cell,
  Disclosure,
  HeaderCell,
  Table,
  TableHead,
  type Tone,
} from "@playpath/ui";
import {
  Check,
  CircleDashed,
  Hourglass,
  House,
  type LucideIcon,
  Sprout,
  TrendingUp,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { PilotBadge } from "@/shared/charts/play-marks";
import { type EvidencePanelProps, useOutcomeWords } from "@/shared/outcomes/wording";
import { useConceptWords } from "../wording";

type Row = LanguageEvidence["mastery"]["rows"][number];
type CellOf<Scoring> = Extract<Row["cells"][number], { scoring: Scoring }>["of"];
type Taught = NonNullable<CellOf<"teaching">>;

const LOOKS: Record<Taught["standing"], { tone: Tone; icon: LucideIcon }> = {
  mastered: { tone: "success", icon: Check },
  unconfirmed: { tone: "primary", icon: House },
  twoCards: { tone: "info", icon: TrendingUp },
  practice: { tone: "info", icon: TrendingUp },
  tooEarly: { tone: "neutral", icon: Hourglass },
  learning: { tone: "attention", icon: Sprout },
  errorless: { tone: "neutral", icon: CircleDashed },
};

const NOTE = "text-muted text-xs";

function NotAssessed() {
  return <p className="text-muted italic">{useTranslations("results.nodes")("notAssessed")}</p>;
}

function TaughtCell({ cell }: { cell: Taught | null }) {
  const words = useOutcomeWords();
  const { condition: conditionOf } = useConceptWords();
  const t = useTranslations("conceptEvidence.mastery");
  const results = useTranslations("results");
  if (!cell) return <NotAssessed />;
  const { standing, independent, trials, chance, days, condition, earlierLevel } = cell;
  return (
    <div className="space-y-1">
      <Badge {...LOOKS[standing]}>{t(`standing.${standing}`)}</Badge>
      <p className="font-semibold">{words.share(independent, trials)}</p>
      <p className={NOTE} title={conditionOf(condition)}>
        {t("taught", { chance: words.percent(chance), level: condition.level, days })}
        {condition.assessment && ` · ${results("assessment", { assessment: "true" })}`}
      </p>
      {cell.otherMisses > 0 && (
        <p className={NOTE}>{t("otherMisses", { count: cell.otherMisses })}</p>
      )}
      {earlierLevel !== null && <p className={NOTE}>{t("earlier", { level: earlierLevel })}</p>}
    </div>
  );
}

function UseCell({ cell }: { cell: CellOf<"use"> }) {
  const t = useTranslations();
  if (!cell) return <NotAssessed />;
  const { acts, opportunities: total, unprompted } = cell;
  return (
    <div className="space-y-1">
      <p className="font-semibold">{t("results.use.actsIn", { acts, total })}</p>
      <p className={NOTE}>{t("conceptEvidence.mastery.unprompted", { count: unprompted })}</p>
    </div>
  );
}

function ProbeCell({ cell }: { cell: CellOf<"probe"> }) {
  const words = useConceptWords();
  const t = useTranslations("conceptEvidence.mastery");
  if (cell.length === 0) return <NotAssessed />;
  return (
    <div className="space-y-1">
      {cell.map(({ condition, independent, trials, chance }) => (
        <p key={words.condition(condition)} title={words.condition(condition)}>
          <span className="block font-semibold">{t("probed", { independent, trials })}</span>
          <span className={NOTE}>
            {t("chance", { chance: words.percent(chance), task: condition.task })}
          </span>
        </p>
      ))}
    </div>
  );
}

const EXPLAINED = (Object.keys(LOOKS) as Taught["standing"][]).filter((one) => one !== "mastered");

const hasPilot = (row: Row) =>
  row.cells.flatMap(({ of }) => [of].flat()).some((cell) => cell?.pilot);

export function MasteryPanel({ data, labelOf }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.mastery");
  const words = useOutcomeWords();
  const games = useTranslations("gameTemplates");
  const { rule, rows } = data.mastery;
  if (rows.length === 0) return null;
  const mastered = rows
    .filter((row) =>
      row.cells.some(({ scoring, of }) => scoring === "teaching" && of?.standing === "mastered"),
    )
    .map(({ conceptKey }) => labelOf(conceptKey));
  const gameColumns = TEMPLATE_NAMES.map((game) => ({
    label: games(`${game}.name`),
    className: "w-[17%] min-w-28",
  }));
  const values = { ...rule, share: words.percent(rule.share) };
  return (
    <Card title={t("title")}>
      <div className="space-y-4">
        <p>
          {t("reading", {
            count: mastered.length,
            of: rows.length,
            concepts: words.list(mastered),
          })}
        </p>
        <Table label={t("title")} className="rounded-base border text-sm tabular-nums">
          <TableHead columns={[t("concept"), ...gameColumns]} />
          <tbody>
            {rows.map((row) => (
              <tr key={row.conceptKey} className="align-top">
                <HeaderCell scope="row" className="text-base">
                  <span className="mb-1 block">{labelOf(row.conceptKey)}</span>
                  {hasPilot(row) && <PilotBadge />}
                </HeaderCell>
                {row.cells.map(({ template, scoring, of }) => (
                  <Cell key={template}>
                    {scoring === "teaching" && <TaughtCell cell={of} />}
                    {scoring === "use" && <UseCell cell={of} />}
                    {scoring === "probe" && <ProbeCell cell={of} />}
                  </Cell>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
        <p className="max-w-3xl text-muted text-xs">{t("method", values)}</p>
        <Disclosure title={t("others")}>
          <dl className="grid gap-x-4 gap-y-1 text-sm sm:grid-cols-[auto_1fr]">
            {EXPLAINED.map((standing) => (
              <div key={standing} className="contents">
                <dt className="font-semibold">{t(`standing.${standing}`)}</dt>
                <dd className="text-muted">{t(`meaning.${standing}`, values)}</dd>
              </div>
            ))}
          </dl>
        </Disclosure>
      </div>
    </Card>
  );
}
