import { Button, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Played } from "@/shared/charts/learner-context";
import { PlaySessionLink } from "@/shared/charts/play-session-link";

const SHOWN_AT_FIRST = 6;

interface LatestTableProps<Row> {
  label: string;
  /** Oldest first. */
  rows: readonly Row[];
  headings: ReactNode;
  cells: (row: Row) => ReactNode;
  /** Which rows show however old they are. */
  keep?: (row: Row) => boolean;
}

/** A row for each play session, newest first, with the older ones folded away. */
export function LatestTable<Row extends Played>(props: LatestTableProps<Row>) {
  const { label, rows, headings, cells, keep } = props;
  const t = useTranslations();
  const [showAll, setShowAll] = useState(false);
  const newest = rows.toReversed();
  const latest = newest.filter((row, index) => index < SHOWN_AT_FIRST || keep?.(row));
  return (
    <>
      <Table label={label} className="rounded-base border text-sm">
        <thead className="align-bottom">
          <tr>
            <HeaderCell>{t("results.table.playSession")}</HeaderCell>
            {headings}
          </tr>
        </thead>
        <tbody className="whitespace-nowrap">
          {(showAll ? newest : latest).map((row) => (
            <tr key={row.playSessionId}>
              <HeaderCell scope="row">
                <PlaySessionLink mark={row} />
              </HeaderCell>
              {cells(row)}
            </tr>
          ))}
        </tbody>
      </Table>
      {latest.length < rows.length && (
        <Button size="small" variant="quiet" onPress={() => setShowAll(!showAll)}>
          {showAll ? t("walkResults.showLatest") : t("walkResults.showAll", { count: rows.length })}
        </Button>
      )}
    </>
  );
}
