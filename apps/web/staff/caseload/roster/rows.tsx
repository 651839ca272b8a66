import type { RosterPreview } from "@playpath/clinic";
import { DEFAULT_LANGUAGE, MAX_LEFT_OUT } from "@playpath/clinic/inputs";
import {
  Badge,
  Button,
  Card,
  Cell,
  Checkbox,
  HeaderCell,
  Table,
  TableHead,
  type Tone,
} from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useLanguageName } from "@/shared/content/library";
import { useClinicTime } from "@/shared/staff-pages/profile";
import type { Reading } from "./use-roster";

export const COLUMNS = ["firstName", "lastName", "birthDate", "language", "reference"] as const;

function MoreRows({ rows }: { rows: { count: number; shown: readonly unknown[] } }) {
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
  const areKnown = rows.shown.some(({ status }) => status !== "new");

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
          {rows.shown.map(({ row, learner, status }) => (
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
              {status !== "new" && (
                <Cell>
                  <Badge tone={status === "yours" ? "primary" : "neutral"}>
                    {t(`known.${status}`)}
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

interface RowListProps<Row> extends Omit<ComponentProps<typeof Card>, "children"> {
  rows: { count: number; shown: readonly Row[] };
  tone?: Tone;
  /** What follows the row's number. */
  children(row: Row): ReactNode;
}

/** Some of the file's rows, each under its number. Nothing when there are none. */
function RowList<Row extends { row: number }>({
  rows,
  tone,
  children,
  ...card
}: RowListProps<Row>) {
  const t = useTranslations("roster");
  if (rows.count === 0) return null;
  return (
    <Card flush {...card}>
      <ul>
        {rows.shown.map((one) => (
          <li
            key={one.row}
            className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t px-4 py-3 sm:px-6"
          >
            <Badge tone={tone}>{t("row", { row: one.row })}</Badge>
            {children(one)}
          </li>
        ))}
      </ul>
      <MoreRows rows={rows} />
    </Card>
  );
}

function OtherLanguages({ preview: { uninstalled }, choices, choose }: Reading) {
  const t = useTranslations("roster.languages");
  const format = useFormatter();
  const languageName = useLanguageName();
  if (uninstalled.length === 0) return null;
  const languages = format.list(uninstalled.map(languageName));
  return (
    <Card
      title={t("title", { languages, count: uninstalled.length })}
      description={t("description")}
    >
      <Checkbox
        label={t("replace", { language: languageName(choices.language ?? DEFAULT_LANGUAGE) })}
        isSelected={choices.replaceLanguages ?? false}
        onChange={(replaceLanguages) => choose({ replaceLanguages })}
      />
    </Card>
  );
}

function LeaveOut({ row, choices, choose }: Omit<Reading, "preview"> & { row: number }) {
  const { leaveOut = [] } = choices;
  const t = useTranslations("roster.problems");
  return (
    <Button
      size="small"
      variant="quiet"
      aria-label={t("leaveRowOut", { row })}
      isDisabled={leaveOut.length === MAX_LEFT_OUT}
      onPress={() => choose({ leaveOut: [...new Set([...leaveOut, row])] })}
    >
      {t("leaveOut")}
    </Button>
  );
}

export function Problems(reading: Reading) {
  const t = useTranslations("roster");
  const { preview, choices, choose } = reading;
  const { faulty } = preview;
  const leftOut = choices.leaveOut ?? [];
  const leaveOut = (rows: number[]) => choose({ leaveOut: [...new Set([...leftOut, ...rows])] });
  const room = MAX_LEFT_OUT - leftOut.length;
  const canLeaveAll = faulty.count > 1 && faulty.count <= Math.min(room, faulty.shown.length);

  return (
    <>
      <OtherLanguages {...reading} />
      <RowList
        rows={faulty}
        tone="danger"
        title={t("problems.title", { count: faulty.count })}
        description={t("problems.description")}
        actions={
          canLeaveAll && (
            <Button size="small" onPress={() => leaveOut(faulty.shown.map(({ row }) => row))}>
              {t("problems.leaveAllOut")}
            </Button>
          )
        }
      >
        {({ row, learner, problems }) => (
          <>
            <div className="wrap-anywhere min-w-0 flex-1 basis-56">
              <bdi className="font-semibold">
                {`${learner.firstName} ${learner.lastName}`.slice(0, 80)}
              </bdi>
              <p className="text-sm">{problems.join(" ")}</p>
            </div>
            <LeaveOut row={row} choices={choices} choose={choose} />
          </>
        )}
      </RowList>
    </>
  );
}

export function Namesakes({ preview: { namesakes }, choices, choose }: Reading) {
  const t = useTranslations("roster");
  return (
    <RowList
      rows={namesakes}
      tone="attention"
      title={t("namesakes.title", { count: namesakes.count })}
      description={t("namesakes.description")}
    >
      {({ row, of, text }) => (
        <>
          <p className="wrap-anywhere min-w-0 flex-1 basis-56">
            <bdi className="font-semibold">{text}</bdi>
            <span className="block text-muted text-sm">{t("namesakes.of", { row: of })}</span>
          </p>
          <LeaveOut row={row} choices={choices} choose={choose} />
        </>
      )}
    </RowList>
  );
}

export function SkippedRows({ preview: { skipped }, choices, choose }: Reading) {
  const t = useTranslations("roster");
  const putBack = (row: number) =>
    choose({ leaveOut: choices.leaveOut?.filter((one) => one !== row) });
  return (
    <RowList rows={skipped} title={t("skipped.title", { count: skipped.count })}>
      {({ row, text, why }) => (
        <>
          <p className="wrap-anywhere min-w-0 flex-1 basis-56">
            <bdi>{text}</bdi>
            <span className="block text-muted text-sm">{t(`skipped.${why}`)}</span>
          </p>
          {why === "left_out" && (
            <Button
              size="small"
              variant="quiet"
              aria-label={t("skipped.putRowBack", { row })}
              onPress={() => putBack(row)}
            >
              {t("skipped.putBack")}
            </Button>
          )}
        </>
      )}
    </RowList>
  );
}
