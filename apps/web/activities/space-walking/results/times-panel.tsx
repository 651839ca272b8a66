import { FEWEST_TIMED } from "@playpath/game-core";
import type { Movement } from "@playpath/game-core/movement";
import { Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { letterAt } from "@/shared/charts/phases";
import { useWalkWording } from "../assign/use-wording";
import { anyMade, DirectionTimes, sidesFirst, useSidesWording } from "./direction-times";
import { type Condition, type Times, timesOf, type WalkPhase } from "./figures";
import { inOneLine, useFacets } from "./use-facets";

type Timed = WalkPhase & { times: Times; letter: string };

/** The latest phase in full, then every phase. Times are never pooled across phases. */
export function TimesPanel(props: { kind: Movement["kind"]; phases: readonly WalkPhase[] }) {
  const { kind, phases } = props;
  const t = useTranslations("walkResults.times");
  const facetsOf = useFacets();
  const timed = phases
    .map((phase, index) => ({
      ...phase,
      times: timesOf(phase, kind),
      letter: letterAt(index),
    }))
    .filter(({ times }) => anyMade(times))
    .toReversed();
  const [latest] = timed;
  if (!latest) return <p className="py-6 text-muted">{t(`${kind}.none`)}</p>;
  return (
    <div className="space-y-3 text-sm">
      <div>
        <h3 className="font-bold text-base">{t(`${kind}.title`)}</h3>
        <p className="text-muted">
          {inOneLine(facetsOf({ condition: latest.condition }))} ·{" "}
          {t("rounds", { count: latest.rounds.length })}
        </p>
      </div>
      <div className="max-w-2xl">
        <DirectionTimes
          label={t(`${kind}.title`)}
          times={latest.times}
          condition={latest.condition}
        />
      </div>
      {timed.length > 1 && (
        <Table label={t(`${kind}.phases`)} className="rounded-base border">
          <PhaseRows phases={timed} columns={latest.times} />
        </Table>
      )}
      <TimesMeaning conditions={timed.map(({ condition }) => condition)} />
    </div>
  );
}

export function TimesMeaning({ conditions }: { conditions: readonly Condition[] }) {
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

function PhaseRows({ phases, columns }: { phases: readonly Timed[]; columns: Times }) {
  const t = useTranslations("walkResults.times");
  const names = useTranslations("movement.direction");
  const words = useWalkWording();
  const sides = useSidesWording();
  const facetsOf = useFacets();
  return (
    <>
      <thead>
        <tr>
          <HeaderCell>{t("phase")}</HeaderCell>
          {sidesFirst(columns).map(({ direction }) => (
            <HeaderCell key={direction} numeric>
              {names(direction)}
            </HeaderCell>
          ))}
          <HeaderCell>{t("sides")}</HeaderCell>
        </tr>
      </thead>
      <tbody className="align-top">
        {phases.map(({ letter, condition, times }) => (
          <tr key={letter}>
            <HeaderCell scope="row" className="min-w-44">
              {letter}{" "}
              <span className="font-normal text-muted">{inOneLine(facetsOf({ condition }))}</span>
            </HeaderCell>
            {sidesFirst(times).map(({ direction, medianMs, timed, count, asked }) => (
              <Cell key={direction} numeric className="whitespace-nowrap">
                {medianMs === null ? (
                  t(asked ? "tooFew" : "notAsked")
                ) : (
                  <strong>{words.seconds(medianMs)}</strong>
                )}{" "}
                {asked && (
                  <span className="block text-muted text-xs">{t("timedOf", { timed, count })}</span>
                )}
              </Cell>
            ))}
            <Cell className="whitespace-nowrap">{sides(times, condition)}</Cell>
          </tr>
        ))}
      </tbody>
    </>
  );
}
