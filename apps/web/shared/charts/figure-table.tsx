import { Button, Cell, HeaderCell, Table, TableHead } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Played, PlaySessionLink } from "./learner-context";

export interface Column<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /** Words are aligned on their start, and figures on their last digit. */
  isText?: boolean;
  /** For its cells. They do not wrap unless this lets them. */
  className?: string;
}

/** One row of these columns, as names and figures. */
export const figuresIn = <Row,>(columns: readonly Column<Row>[], row: Row) =>
  columns.map(({ label, cell }) => [label, cell(row)] as const);

interface FigureTableProps<Row> {
  label: string;
  /** The first heads the rows. */
  columns: readonly Column<NoInfer<Row>>[];
  sections: readonly { heading?: ReactNode; rows: readonly Row[] }[];
  /** Folds away all but this many rows of a section, and those to `keep` however old they are. */
  fold?: { after: number; keep?(row: Row): boolean };
  /** Set close and unframed, for a printed page. */
  isPrinted?: boolean;
  className?: string | undefined;
}

const FRAMED = "rounded-base border [&_tbody]:align-baseline";
const PRINTED = clsx(
  "mt-2 print:overflow-visible print:text-xs [&_tr]:break-inside-avoid [&_tbody]:align-top",
  "[&_thead_th]:text-xs [&_tr>*:first-child]:ps-0! [&_tr>*]:py-1.5! [&_tr>*]:ps-4! [&_tr>*]:pe-0!",
);

export function FigureTable<Row>(props: FigureTableProps<Row>) {
  const { label, columns, sections, fold, isPrinted, className } = props;
  const t = useTranslations("results.table");
  const [showsAll, setShowsAll] = useState(false);
  const isFolded = (row: Row, index: number) => fold && index >= fold.after && !fold.keep?.(row);
  const isNumeric = ({ isText }: Column<Row>, index: number) => index > 0 && !isText;
  const count = sections.flatMap(({ rows }) => rows).length;

  function cellsOf(row: Row) {
    return columns.map((column, index) => {
      const Tag = index === 0 ? HeaderCell : Cell;
      return (
        <Tag
          key={index}
          {...(index === 0 && { scope: "row" })}
          numeric={isNumeric(column, index)}
          className={column.className}
        >
          {column.cell(row)}
        </Tag>
      );
    });
  }

  return (
    <>
      <Table
        label={label}
        className={clsx("text-sm tabular-nums", isPrinted ? PRINTED : FRAMED, className)}
      >
        <TableHead
          className="align-bottom"
          columns={columns.map((one, index) => ({
            label: one.label,
            numeric: isNumeric(one, index),
          }))}
        />
        {sections.map(({ heading, rows }, section) => (
          <tbody key={section}>
            {heading && (
              <tr className="bg-paper">
                <HeaderCell scope="rowgroup" colSpan={columns.length}>
                  {heading}
                </HeaderCell>
              </tr>
            )}
            {rows.map(
              (row, index) =>
                (showsAll || !isFolded(row, index)) && (
                  <tr key={index} className="whitespace-nowrap">
                    {cellsOf(row)}
                  </tr>
                ),
            )}
          </tbody>
        ))}
      </Table>
      {sections.some(({ rows }) => rows.some(isFolded)) && (
        <Button size="small" variant="quiet" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? t("showLatest") : t("showAll", { count })}
        </Button>
      )}
    </>
  );
}

interface PlayTableProps<Row> extends FigureTableProps<Row> {
  /** Stands under a row's link. */
  caveats?: ((row: Row) => ReactNode) | undefined;
  /** Of the links' column. */
  heading?: string;
}

/** Its rows are given oldest first and shown newest first, each led by a link to its play session. */
export function PlayTable<Row extends Played>({ caveats, heading, ...table }: PlayTableProps<Row>) {
  const t = useTranslations("results.table");
  const links: Column<Row> = {
    label: heading ?? t("playSession"),
    className: "space-y-1",
    cell: (row) => (
      <>
        <PlaySessionLink mark={row} />
        {caveats?.(row)}
      </>
    ),
  };
  const sections = table.sections.map((one) => ({ ...one, rows: one.rows.toReversed() })).reverse();
  return <FigureTable {...table} columns={[links, ...table.columns]} sections={sections} />;
}

/** A figure, over the counts behind it. */
export const Figure = ({ children, note }: { children: ReactNode; note: ReactNode }) => (
  <>
    <strong>{children}</strong> <span className="block text-muted">{note}</span>
  </>
);

/** Named figures within one cell. */
export const Breakdown = ({ rows }: { rows: readonly (readonly [string, ReactNode])[] }) =>
  rows.map(([name, value]) => (
    <div key={name}>
      <span className="text-muted">{name}</span> {value}
    </div>
  ));

/** Decorative: it repeats the figure beside it. */
export const Bar = ({ share, fill = "bg-primary" }: { share: number; fill?: string }) => (
  <span className="block h-2.5 min-w-12 flex-1 overflow-clip rounded-full bg-sunken">
    <span
      className={clsx("block h-full rounded-full", fill)}
      style={{ width: `${share * 100}%` }}
    />
  </span>
);
