import { ATTRIBUTES } from "@playpath/game-core/cards";
import { ratesOf, rungAt, type SetTally } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { useWording } from "./use-wording";

/** The tally must be of one condition. */
export function AttributeErrors({ tally, rung }: { tally: SetTally; rung: number }) {
  const t = useTranslations("setResults");
  const words = useWording();
  const { errorRates } = ratesOf(tally);
  if (ATTRIBUTES.every((name) => errorRates[name] === null)) {
    return <p className="text-sm">{t("errors.none")}</p>;
  }
  return (
    <div className="space-y-2 text-sm">
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1.5 tabular-nums">
        {ATTRIBUTES.map((name) => {
          const [rate, { broken, possible }] = [errorRates[name], tally.errors[name]];
          return (
            <div key={name} className="contents">
              <dt>{t(`attribute.${name}`)}</dt>
              <dd className="flex items-center gap-3">
                <span className="h-3 flex-1 overflow-hidden rounded-full bg-sunken">
                  <span
                    className="block h-full bg-chart-prompted"
                    style={{ width: `${100 * (rate ?? 0)}%` }}
                  />
                </span>
                <span className="w-32 text-end text-muted">
                  {rate === null ? (
                    t("errors.notPossible")
                  ) : (
                    <>
                      <strong className="text-ink">{words.outOf(broken, possible)}</strong> (
                      {words.percent(rate)})
                    </>
                  )}
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="text-muted">
        {t(rungAt(rung).varying === 1 ? "errors.oneVaries" : "errors.lead")}
      </p>
    </div>
  );
}
