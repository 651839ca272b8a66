import { FigureTable } from "./figure-table";
import { ChartMark, Legend, type Shape } from "./marks";
import { PilotBadge } from "./play-marks";

interface Figure {
  value: number;
  text: string;
}

export interface DotGroup {
  title: string;
  note: string;
  pilot: boolean;
  /** A row has a figure for some of the marks, by the mark's key. */
  rows: readonly { label: string; figures: Partial<Record<string, Figure>> }[];
}

export interface Dots {
  /** What the rows are. */
  rowLabel: string;
  axis: { label: string; max: number; format: (value: number) => string };
  marks: readonly { key: string; label: string; shape: Shape; colour: string }[];
  groups: readonly DotGroup[];
}

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const ROW = "grid grid-cols-[6.5rem_minmax(0,1fr)] @lg:grid-cols-[9rem_minmax(0,1fr)] gap-x-4 pe-4";

const Heading = ({ title, note, pilot }: DotGroup) => (
  <span className="flex flex-wrap items-center gap-x-2">
    <strong>{title}</strong>
    <span className="font-normal text-muted text-xs">{note}</span>
    {pilot && <PilotBadge />}
  </span>
);

/** Rows of marks along one axis, for figures that are compared side by side and not over time. */
function DotPlot({ axis, marks, groups }: Dots) {
  const allPilot = groups.every(({ pilot }) => pilot);
  return (
    <div className="space-y-3 text-sm">
      <Legend of={marks}>
        {allPilot && (
          <li>
            <PilotBadge />
          </li>
        )}
      </Legend>
      {groups.map((group) => (
        <div key={group.title + group.note} className="border-t pt-2">
          <Heading {...group} pilot={group.pilot && !allPilot} />
          {group.rows.map(({ label, figures }) => {
            const drawn = marks.flatMap((mark) => {
              const figure = figures[mark.key];
              return figure
                ? { ...mark, ...figure, at: `${(100 * figure.value) / axis.max}%` }
                : [];
            });
            const words = drawn.map((mark) => `${mark.label}: ${mark.text}`).join(", ");
            return (
              <div key={label} className={`${ROW} items-center pt-1`}>
                <p className="wrap-anywhere leading-tight">
                  {label}
                  <span className="block text-muted text-xs tabular-nums">{drawn[0]?.text}</span>
                </p>
                <svg role="img" aria-label={words} className="h-9 w-full overflow-visible">
                  <title>{words}</title>
                  {TICKS.map((tick) => (
                    <line
                      key={tick}
                      x1={`${100 * tick}%`}
                      x2={`${100 * tick}%`}
                      y2="100%"
                      className="stroke-line"
                    />
                  ))}
                  <line
                    x2={drawn[0]?.at}
                    y1="50%"
                    y2="50%"
                    stroke={drawn[0]?.colour}
                    strokeWidth={3}
                    opacity={0.35}
                  />
                  {drawn.toReversed().map(({ key, at, shape, colour }) => (
                    <svg key={key} aria-hidden x={at} y="50%" className="overflow-visible">
                      <ChartMark {...{ shape, colour }} />
                    </svg>
                  ))}
                </svg>
              </div>
            );
          })}
        </div>
      ))}
      <div className={`${ROW} text-muted text-xs`}>
        <div className="col-start-2 border-line-strong border-t text-center">
          <div aria-hidden className="flex justify-between py-1">
            {TICKS.map((tick) => (
              <span key={tick} className="flex w-0 justify-center tabular-nums">
                {axis.format(tick * axis.max)}
              </span>
            ))}
          </div>
          {axis.label}
        </div>
      </div>
    </div>
  );
}

const DotTable = ({ rowLabel, axis, marks, groups }: Dots) => (
  <FigureTable
    label={axis.label}
    className="max-h-112"
    columns={[
      { label: rowLabel, cell: ({ label }) => label },
      ...marks.map(({ key, label }) => ({
        label,
        cell: ({ figures }: DotGroup["rows"][number]) => figures[key]?.text ?? "–",
      })),
    ]}
    sections={groups.map((group) => ({ heading: <Heading {...group} />, rows: group.rows }))}
  />
);

/** A panel's two views of these plots, leaving out any that is empty. */
export function dotViews(...all: Dots[]) {
  const plots = all.filter(({ groups }) => groups.length > 0);
  if (plots.length === 0) return null;
  return {
    chart: plots.map((dots) => <DotPlot key={dots.axis.label} {...dots} />),
    table: plots.map((dots) => <DotTable key={dots.axis.label} {...dots} />),
  };
}
