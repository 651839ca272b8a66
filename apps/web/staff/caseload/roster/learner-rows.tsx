import type { RosterPreview } from "@playpath/clinic";
import { Badge, Card, Cell, HeaderCell, Table, TableHead } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/use-language-name";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";

export const COLUMNS = ["firstName", "lastName", "birthDate", "language", "reference"] as const;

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
  const { date } = useClinicTime();
  const languageName = useLanguageName();
  if (rows.count === 0) return null;
  const areKnown = rows.shown.some(({ standing }) => standing !== "new");

  return (
    <Card flush title={title} description={description}>
      <Table label={title} className="max-h-[28rem] whitespace-nowrap">
        <TableHead
          className="sticky top-0 bg-card"
          columns={[
            { label: t("rowHeading"), className: "w-16" },
            ...COLUMNS.map((field) => t(`fields.${field}`)),
            areKnown && t("known.where"),
          ]}
        />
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
              <Cell>{learner.birthDate && date(learner.birthDate)}</Cell>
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
