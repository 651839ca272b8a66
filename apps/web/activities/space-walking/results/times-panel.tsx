import { FEWEST_TIMED } from "@playpath/game-core";
import type { Movement } from "@playpath/game-core/movement";
import type { TimedRounds, WalkCondition } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { Bar, FigureTable } from "@/shared/charts/figure-table";
import { letterAt } from "@/shared/charts/layout";
import { inOneLine } from "@/shared/outcomes/wording";
import { useRoundFacets, useWalkWording } from "../wording";
import { leftAgainstRight, type Times, usedKeys } from "./figures";

const SIDES_FIRST = ["left", "right", "forward", "back", "up", "down"];

/** Left and right lead, since they are the pair that is compared. */
const sidesFirst = (times: readonly Times[number][]) =>
  times.toSorted((a, b) => SIDES_FIRST.indexOf(a.direction) - SIDES_FIRST.indexOf(b.direction));

export const anyMade = (times: Times) => times.some(({ count }) => count > 0);

export function useSidesWording() {
  const t = useTranslations("walkResults.times");
  const words = useWalkWording();
  return (times: Times, condition: WalkCondition) => {
    if (usedKeys(condition)) return t("notCompared");
    const gap = leftAgainstRight(times);
    if (!gap) return t("withheld");
    if (gap.byMs === 0) return t("even");
    return t("slower", { side: gap.slower, by: words.seconds(gap.byMs) });
  };
}

/** The latest phase in full, then every phase. Times are never pooled across phases. */
export function TimesPanel(props: { kind: Movement["kind"]; phases: readonly TimedRounds[] }) {
  const { kind, phases } = props;
  const t = useTranslations("walkResults.times");
  const names = useTranslations("movement.direction");
  const words = useWalkWording();
  const sides = useSidesWording();
  const facetsOf = useRoundFacets();
  const timed = phases
    .map((phase, index) => ({ ...phase, times: phase.times[kind], letter: letterAt(index) }))
    .filter(({ times }) => anyMade(times))
    .toReversed();
  const [latest] = timed;
  if (!latest) return <p className="py-6 text-muted">{t(`${kind}.none`)}</p>;

  const byDirection = sidesFirst(latest.times).map(({ direction }) => ({
    label: names(direction),
    cell({ times }: typeof latest) {
      const own = times.find((one) => one.direction === direction);
      if (!own) return null;
      const { medianMs, asked, timed, count } = own;
      return (
        <>
          {medianMs === null ? (
            t(asked ? "tooFew" : "notAsked")
          ) : (
            <strong>{words.seconds(medianMs)}</strong>
          )}{" "}
          {asked && (
            <span className="block text-muted text-xs">{t("timedOf", { timed, count })}</span>
          )}
        </>
      );
    },
  }));
  return (
    <div className="space-y-3 text-sm">
      <div>
        <h3 className="font-bold text-base">{t(`${kind}.title`)}</h3>
        <p className="text-muted">
          {inOneLine(facetsOf(latest))} · {t("rounds", { count: latest.rounds })}
        </p>
      </div>
      <div className="max-w-2xl">
        <DirectionTimes {...latest} label={t(`${kind}.title`)} />
      </div>
      {timed.length > 1 && (
        <FigureTable
          label={t(`${kind}.phases`)}
          sections={[{ rows: timed }]}
          columns={[
            {
              label: t("phase"),
              className: "min-w-44 whitespace-normal",
              cell: (phase) => (
                <>
                  {phase.letter}{" "}
                  <span className="font-normal text-muted">{inOneLine(facetsOf(phase))}</span>
                </>
              ),
            },
            ...byDirection,
            { label: t("sides"), isText: true, cell: (one) => sides(one.times, one.condition) },
          ]}
        />
      )}
      <TimesMeaning conditions={timed.map(({ condition }) => condition)} />
    </div>
  );
}

interface DirectionTimesProps {
  label: string;
  times: Times;
  condition: WalkCondition;
}

export function DirectionTimes({ label, times, condition }: DirectionTimesProps) {
  const t = useTranslations("walkResults.times");
  const names = useTranslations("movement.direction");
  const words = useWalkWording();
  const sides = useSidesWording();
  const slowest = Math.max(1, ...times.map(({ medianMs }) => medianMs ?? 0));
  return (
    <div className="min-w-0 space-y-2 text-sm">
      <FigureTable
        label={label}
        sections={[{ rows: sidesFirst(times) }]}
        columns={[
          { label: t("direction"), cell: ({ direction }) => names(direction) },
          {
            label: t("median"),
            isText: true,
            className: "w-1/2",
            cell: ({ medianMs, asked }) =>
              medianMs === null ? (
                <span className="text-muted">{t(asked ? "tooFew" : "notAsked")}</span>
              ) : (
                <span className="flex items-center gap-3 font-semibold">
                  {words.seconds(medianMs)}
                  <Bar share={medianMs / slowest} />
                </span>
              ),
          },
          { label: t("made"), cell: ({ count }) => count },
          { label: t("timed"), cell: ({ timed }) => timed },
        ]}
      />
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

export function TimesMeaning({ conditions }: { conditions: readonly WalkCondition[] }) {
  const t = useTranslations("walkResults.times");
  const confirmed = conditions.some(
    ({ inputs, directions }) =>
      inputs.includes("supporter") || (inputs.includes("mat") && directions.turns.length > 0),
  );
  return (
    <p className="max-w-3xl text-muted text-sm">
      {t("meaning", { fewest: FEWEST_TIMED })} {confirmed && t("supporter")}
    </p>
  );
}
