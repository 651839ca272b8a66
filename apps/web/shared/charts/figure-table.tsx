import { Cell, HeaderCell, Table } from "@playpath/ui";
import type { ReactNode } from "react";

export interface TableSection {
  key: string;
  heading?: ReactNode;
  rows: readonly { key: string; heading: ReactNode; cells: readonly ReactNode[] }[];
}

interface FigureTableProps {
  label: string;
  /** The first heads the rows' own headings. */
  columns: readonly string[];
  sections: readonly TableSection[];
}

export function FigureTable({ label, columns, sections }: FigureTableProps) {
  return (
    <Table label={label} className="max-h-112 rounded-base border text-sm tabular-nums">
      <thead className="align-bottom">
        <tr>
          {columns.map((column, index) => (
            <HeaderCell key={column} numeric={index > 0}>
              {column}
            </HeaderCell>
          ))}
        </tr>
      </thead>
      {sections.map(({ key, heading, rows }) => (
        <tbody key={key}>
          {heading && (
            <tr className="bg-paper">
              <HeaderCell scope="rowgroup" colSpan={columns.length}>
                {heading}
              </HeaderCell>
            </tr>
          )}
          {rows.map((row) => (
            <tr key={row.key} className="whitespace-nowrap">
              <HeaderCell scope="row">{row.heading}</HeaderCell>
              {columns.slice(1).map((column, index) => (
                <Cell key={column} numeric>
                  {row.cells[index]}
                </Cell>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </Table>
  );
}
