import { isolate } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/shared/api/trpc";

const MOST_NAMED = 12;

interface ImpactProps {
  impact: Outputs["pilots"]["impactOfForbidding"];
  /** What the change itself is. */
  children?: ReactNode;
}

/** Who a change to the clinic's content would affect, and how. */
export function Impact({
  impact: { learners, effects, reasons, clinicians, ownLearners, ownCount },
  children,
}: ImpactProps) {
  const t = useTranslations("releases.impact");
  const format = useFormatter();
  function named(names: readonly string[], total = names.length) {
    const shown = names.slice(0, MOST_NAMED).map(isolate);
    const count = total - shown.length;
    return format.list(count > 0 ? [...shown, t("more", { count })] : shown);
  }
  return (
    <div className="wrap-anywhere space-y-2 rounded-base bg-sunken p-4 text-sm">
      {children && <p className="font-semibold">{children}</p>}
      <p className="font-semibold">{t("learners", { count: learners })}</p>
      {learners > 0 && (
        <>
          <ul className="list-disc space-y-1 ps-5">
            {effects.map(({ effect, assignments }) => (
              <li key={effect}>{t(`effects.${effect}`, { count: assignments })}</li>
            ))}
          </ul>
          {reasons.length > 0 && <p>{t("reasons", { reasons: reasons.join("; ") })}</p>}
          {ownLearners.length > 0 && <p>{t("own", { names: named(ownLearners, ownCount) })}</p>}
          {clinicians.length > 0 && <p>{t("clinicians", { names: named(clinicians) })}</p>}
          <p className="text-muted">{t("when")}</p>
        </>
      )}
    </div>
  );
}
