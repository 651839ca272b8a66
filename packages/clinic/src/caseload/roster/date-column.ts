import { EARLIEST_BIRTH_DATE } from "../../learners/inputs";
import {
  type Calendar,
  type DateReading,
  isPlaceholder,
  mayBeDayBefore,
  readDate,
} from "./date-spellings";
import { quoted } from "./fold";
import { DATE_ORDERS, type DateOrder } from "./inputs";

export interface DateCell {
  readonly row: number;
  readonly value: string;
}

export interface DateQuestion extends DateCell {
  readonly readings: readonly { order: DateOrder; date: string }[];
}

interface Vote extends DateCell {
  readonly dates: Record<DateOrder, string | null>;
  readonly orders: readonly DateOrder[];
}

export interface DateColumn {
  /** Null when no date depends on it, or it is not settled. */
  readonly order: DateOrder | null;
  /** Asked when the column leaves the order open, whether or not it has been answered. */
  readonly question: DateQuestion | null;
  /** Cells that only stand for a missing date. */
  readonly placeholders: readonly DateCell[];
  /** No date and no problem means a placeholder, or that the question awaits its answer. */
  read(cell: DateCell): { date?: string; problem?: string };
}

const spoken = (order: DateOrder) => order.replace("-", " ");

function votesOf(cells: readonly DateCell[], readings: Map<string, DateReading>): Vote[] {
  return cells.flatMap((cell) => {
    const dates = readings.get(cell.value);
    if (!dates || typeof dates === "string") return [];
    // 18-03-14 is written year first often enough to ask. 18/03/14 is not.
    const usual = (order: DateOrder) => order !== "year-first" || /^\d\d-\d\d-/.test(cell.value);
    const orders = DATE_ORDERS.filter((order) => dates[order] && usual(order));
    return orders.length > 0 ? { ...cell, dates, orders } : [];
  });
}

function questionOf(votes: readonly Vote[], open: readonly DateOrder[]): DateQuestion | null {
  const vote = votes.find(({ dates }) => new Set(open.map((order) => dates[order])).size > 1);
  if (!vote) return null;
  const readings = open.map((order) => ({ order, date: vote.dates[order] ?? "" }));
  return { row: vote.row, value: vote.value, readings };
}

function rangeProblem(date: string, value: string, today: string): string | undefined {
  if (date > today) return `The date of birth ${quoted(value)} is in the future.`;
  if (date < EARLIEST_BIRTH_DATE) {
    return `The date of birth ${quoted(value)} is before 1900. Use the Gregorian calendar.`;
  }
  if (mayBeDayBefore(value)) {
    return `${quoted(value)} is a time in UTC, and the birthday may be the next day. Write the date alone.`;
  }
  return undefined;
}

/** One order holds for a whole column: the one chosen, else the only one that fits every row. */
export function readDateColumn(
  cells: readonly DateCell[],
  calendar: Calendar,
  { chosen, stated }: { chosen: DateOrder | undefined; stated: DateOrder | undefined },
): DateColumn {
  const readings = new Map<string, DateReading>();
  for (const value of new Set(cells.map((cell) => cell.value))) {
    const reading = readDate(value, calendar);
    if (!isPlaceholder(value, reading)) readings.set(value, reading);
  }
  const votes = votesOf(cells, readings);
  const support = (order: DateOrder) => votes.filter(({ orders }) => orders.includes(order)).length;
  const fitting = DATE_ORDERS.filter((order) => support(order) === votes.length);
  const open = stated && fitting.includes(stated) ? [stated] : fitting;
  const question = questionOf(votes, open);
  // Where no order fits them all, the rows that go against the commonest are the faults.
  const commonest = DATE_ORDERS.reduce((best, one) => (support(one) > support(best) ? one : best));
  const order = chosen ?? (question ? null : (open[0] ?? commonest));
  const witness = votes.find(({ orders }) => orders.length === 1 && orders[0] === order);

  function against(value: string, taken: DateOrder): string {
    const reason =
      witness && !chosen ? `, as ${quoted(witness.value)} in row ${witness.row} is` : "";
    return `The date ${quoted(value)} cannot be read ${spoken(taken)}${reason}. Write every date the same way.`;
  }

  return {
    order: votes.length > 0 ? order : null,
    question,
    placeholders: cells.filter(({ value }) => !readings.has(value)),
    read({ value }) {
      const reading = readings.get(value);
      if (reading === undefined) return {};
      if (!reading || (typeof reading !== "string" && !Object.values(reading).some(Boolean))) {
        return { problem: `${quoted(value)} is not a date. Write it like 2018-03-14.` };
      }
      const date = typeof reading === "string" ? reading : order && reading[order];
      if (!date) return order ? { problem: against(value, order) } : {};
      const problem = rangeProblem(date, value, calendar.today);
      return problem ? { problem } : { date };
    },
  };
}
