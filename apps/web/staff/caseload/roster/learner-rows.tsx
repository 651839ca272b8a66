import type { RosterPreview } from "@playpath/clinic";
import { Badge, Card, Cell, HeaderCell, Table } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/use-language-name";

const COLUMNS = ["firstName", "lastName", "birthDate", "language", "reference"] as const;

export function MoreRows({ rows }: { rows: { count: number; shown: readonly unknown[] } }) {
  const t = useTranslations("roster");
  const count = rows.count - rows.shown.length;
  return (
    count > 0 && (
      <p className="border-t px-4 py-3 text-muted text-sm sm:px-6">{t("more", { count })}</p>
    )
  );
}

interface LearnerRowsProps {
  title: string;
  description: string;
  rows: RosterPreview["fresh"];
}

/** Shows what the file says, and never what the clinic already holds. */
export function LearnerRows({ title, description, rows }: LearnerRowsProps) {
  const t = useTranslations("roster");
  const format = useFormatter();
  const languageName = useLanguageName();
  if (rows.count === 0) return null;
  const areKnown = rows.shown.some(({ standing }) => standing !== "new");
  const born = (date: string) =>
    format.dateTime(new Date(date), { dateStyle: "medium", timeZone: "UTC" });

  return (
    <Card flush title={title} description={description}>
      <Table label={title} className="max-h-[28rem] whitespace-nowrap">
        <thead className="sticky top-0 bg-card">
          <tr>
            <HeaderCell className="w-16">{t("rowHeading")}</HeaderCell>
            {COLUMNS.map((field) => (
              <HeaderCell key={field}>{t(`fields.${field}`)}</HeaderCell>
            ))}
            {areKnown && <HeaderCell>{t("known.where")}</HeaderCell>}
          </tr>
        </thead>
        <tbody>
          {rows.shown.map(({ row, learner, standing }) => (
            <tr key={row}>
              <Cell className="text-muted">{row}</Cell>
              <HeaderCell scope="row">
                <bdi>{learner.firstName}</bdi>
              </HeaderCell>
              <Cell>
                <bdi>{learner.lastName}</bdi>
              </Cell>
              <Cell>{learner.birthDate && born(learner.birthDate)}</Cell>
              <Cell>{languageName(learner.language)}</Cell>
              <Cell>{learner.reference}</Cell>
              {standing !== "new" && (
                <Cell>
                  <Badge tone={standing === "yours" ? "primary" : "neutral"}>
                    {t(`known.${standing}`)}
                  </Badge>
                </Cell>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <MoreRows rows={rows} />
    </Card>
  );
}
