import { TEMPLATE_NAMES } from "@playpath/game-core/language";
import { Card, Cell, Disclosure, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { PilotBadge } from "@/shared/charts/play-marks";
import type { EvidenceProps } from "../evidence";
import { useWording } from "../use-wording";
import { ProbeCell, type Row, TaughtCell, UseCell } from "./cells";

const TEACHING = ["single_choice", "image_match", "discrimination"] as const;
const EXPLAINED = [
  "unconfirmed",
  "twoCards",
  "practice",
  "tooEarly",
  "learning",
  "errorless",
] as const;

const hasPilot = (row: Row) =>
  TEMPLATE_NAMES.flatMap((game) => [row[game]].flat()).some((cell) => cell?.pilot);

export function MasteryPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.mastery");
  const words = useWording(evidence);
  const { rule, rows } = evidence.mastery;
  const mastered = rows
    .filter((row) => TEACHING.some((game) => row[game]?.standing === "mastered"))
    .map(({ conceptKey }) => words.labelOf(conceptKey));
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
          <thead>
            <tr>
              <HeaderCell>{t("concept")}</HeaderCell>
              {TEMPLATE_NAMES.map((game) => (
                <HeaderCell key={game} className="w-[17%] min-w-28">
                  {words.game(game)}
                </HeaderCell>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.conceptKey} className="align-top">
                <HeaderCell scope="row" className="text-base">
                  <span className="mb-1 block">{words.labelOf(row.conceptKey)}</span>
                  {hasPilot(row) && <PilotBadge />}
                </HeaderCell>
                {TEACHING.map((game) => (
                  <Cell key={game}>
                    <TaughtCell cell={row[game]} words={words} />
                  </Cell>
                ))}
                <Cell>
                  <UseCell cell={row.natural_routine} />
                </Cell>
                <Cell>
                  <ProbeCell cell={row.probe} words={words} />
                </Cell>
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
