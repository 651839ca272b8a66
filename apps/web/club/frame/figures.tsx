import { DAY_MS } from "@playpath/game-core";
import { type DateTimeFormatOptions, useFormatter } from "next-intl";
import { clockText } from "@/kits/cards/match/play-time";

interface Figure {
  readonly label: string;
  readonly value: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8.5em),1fr))] gap-2">
      {figures.map(({ label, value }) => (
        <div key={label} className="rounded-base bg-sunken px-3 py-2.5">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="font-extrabold text-2xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A picture of a figure that the words beside it give. */
export function Meter({ value, of }: { value: number; of: number }) {
  return (
    <span aria-hidden className="block h-2.5 overflow-clip rounded-full bg-ink/15">
      <span
        className="block h-full rounded-full bg-primary"
        style={{ inlineSize: `${of > 0 ? (100 * value) / of : 0}%` }}
      />
    </span>
  );
}

/** Such as "3:07.4". */
export const tenthsText = (ms: number) => `${clockText(ms)}.${Math.floor(ms / 100) % 10}`;

/** A calendar date has no zone. Read and written as UTC, it never slips by a day. */
export function useCalendarDate() {
  const format = useFormatter();
  return (date: string, options: DateTimeFormatOptions) =>
    format.dateTime(new Date(date), { ...options, timeZone: "UTC" });
}

export const daysBefore = (date: string, days: number) =>
  new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);

export const weekEnding = (date: string): string[] =>
  [6, 5, 4, 3, 2, 1, 0].map((ago) => daysBefore(date, ago));
