import { isolate } from "@playpath/game-core";
import { ADAPTATION } from "@playpath/game-core/set";
import { Disclosure } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import type { Results } from "./figures";

const LATEST = 4;

type Change = Results["rungChanges"][number] & { order: number };

/** Newest first. */
export function RungChanges({ results }: { results: Results }) {
  const t = useTranslations("setResults.changes");
  const { rung, settings, removed, rungChanges } = results;
  const changes = rungChanges.map((change, order) => ({ ...change, order })).toReversed();
  return (
    <div className="space-y-2 text-sm">
      <p>{t(removed ? "reached" : "resumes", { rung, highest: settings.highestRung })}</p>
      <Changes changes={changes.slice(0, LATEST)} />
      {changes.length > LATEST && (
        <Disclosure title={t("earlier", { count: changes.length - LATEST })}>
          <Changes changes={changes.slice(LATEST)} />
        </Disclosure>
      )}
    </div>
  );
}

function Changes({ changes }: { changes: readonly Change[] }) {
  const t = useTranslations("setResults.changes");
  const { when } = useResultsLearner();
  return (
    <ul className="empty:hidden">
      {changes.map((change) => {
        const { order, from, to, at } = change;
        return (
          <li key={order} className="flex flex-wrap justify-between gap-x-3 border-t py-2">
            <strong>{from === null ? t("set", { to }) : t("move", { from, to })}</strong>
            {change.cause === "clinician" ? (
              <span className="text-muted">{when.moment(at)}</span>
            ) : (
              <PlaySessionLink mark={{ ...change, startedAt: at }} />
            )}
            <p className="wrap-anywhere w-full text-muted">
              {change.cause === "clinician"
                ? `${t("clinician", { by: isolate(change.by ?? t("someone")) })} ${change.reason ?? ""}`
                : t(change.cause, ADAPTATION)}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
