import { Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useWalkWording } from "../assign/use-wording";
import { type Condition, leftAgainstRight, type Times, usedKeys } from "./figures";

const SIDES_FIRST = ["left", "right", "forward", "back", "up", "down"];

/** Left and right lead, since they are the pair that is compared. */
export const sidesFirst = (times: Times) =>
  times.toSorted((a, b) => SIDES_FIRST.indexOf(a.direction) - SIDES_FIRST.indexOf(b.direction));

export const anyMade = (times: Times) => times.some(({ count }) => count > 0);

export function useSidesWording() {
  const t = useTranslations("walkResults.times");
  const words = useWalkWording();
  return (times: Times, condition: Condition) => {
    if (usedKeys(condition)) return t("notCompared");
    const gap = leftAgainstRight(times);
    if (!gap) return t("withheld");
    if (gap.byMs === 0) return t("even");
    return t("slower", { side: gap.slower, by: words.seconds(gap.byMs) });
  };
}

/** Decorative: it repeats the figure beside it. */
export const Bar = ({ share }: { share: number }) => (
  <span className="block h-2.5 min-w-12 flex-1 overflow-clip rounded-full bg-sunken">
    <span className="block h-full rounded-full bg-primary" style={{ width: `${share * 100}%` }} />
  </span>
);

interface DirectionTimesProps {
  label: string;
  times: Times;
  condition: Condition;
}

export function DirectionTimes({ label, times, condition }: DirectionTimesProps) {
  const t = useTranslations("walkResults.times");
  const names = useTranslations("movement.direction");
  const words = useWalkWording();
  const sides = useSidesWording();
  const slowest = Math.max(1, ...times.map(({ medianMs }) => medianMs ?? 0));
  return (
    <div className="min-w-0 space-y-2 text-sm">
      <Table label={label} className="rounded-base border">
        <thead>
          <tr>
            <HeaderCell>{t("direction")}</HeaderCell>
            <HeaderCell className="w-1/2">{t("median")}</HeaderCell>
            <HeaderCell numeric>{t("made")}</HeaderCell>
            <HeaderCell numeric>{t("timed")}</HeaderCell>
          </tr>
        </thead>
        <tbody>
          {sidesFirst(times).map(({ direction, medianMs, count, timed, asked }) => (
            <tr key={direction}>
              <HeaderCell scope="row">{names(direction)}</HeaderCell>
              <Cell>
                {medianMs === null ? (
                  <span className="text-muted">{t(asked ? "tooFew" : "notAsked")}</span>
                ) : (
                  <span className="flex items-center gap-3 font-semibold tabular-nums">
                    {words.seconds(medianMs)}
                    <Bar share={medianMs / slowest} />
                  </span>
                )}
              </Cell>
              <Cell numeric>{count}</Cell>
              <Cell numeric>{timed}</Cell>
            </tr>
          ))}
        </tbody>
      </Table>
      {usedKeys(condition) ? (
        <p>{t("keys")}</p>
      ) : (
        <p>
          {t("sides")}: <strong>{sides(times, condition)}</strong>
        </p>
      )}
    </div>
  );
}
