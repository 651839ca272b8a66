import { isolate } from "@playpath/game-core";
import { SlidersHorizontal, TrendingUp } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useResultsLearner } from "@/shared/charts/learner-context";
import type { WalkResult } from "./figures";

type Change = WalkResult["levelChanges"][number];

export function LevelChanges({ changes }: { changes: readonly Change[] }) {
  const t = useTranslations("walkResults.levels");
  return (
    <div className="space-y-1 border-t pt-3 text-sm">
      <h3 className="font-bold">{t("title")}</h3>
      {changes.length === 0 ? (
        <p className="text-muted">{t("none")}</p>
      ) : (
        <ul className="space-y-1">
          {changes.toReversed().map((change, index) => (
            <ChangeRow key={index} change={change} />
          ))}
        </ul>
      )}
    </div>
  );
}

function ChangeRow({ change }: { change: Change }) {
  const t = useTranslations("walkResults.levels");
  const { when, pathTo } = useResultsLearner();
  const { from, to, at } = change;
  const Icon = change.cause === "promotion" ? TrendingUp : SlidersHorizontal;
  return (
    <li className="flex gap-2">
      <Icon size={16} className="mt-0.5 shrink-0 text-primary" />
      <p className="wrap-anywhere">
        <strong>
          {from === null || from === to ? t("set", { to }) : t("change", { from, to })}
        </strong>
        {" · "}
        {when.date(change.cause === "clinician" ? at : { ...change, startedAt: at })}
        {" · "}
        {change.cause !== "clinician" ? (
          <Link
            href={pathTo(change)}
            prefetch={false}
            className="rounded-sm text-primary underline underline-offset-2"
          >
            {change.cause === "live"
              ? t("live")
              : t("promotion", {
                  steps: change.steps,
                  threshold: change.threshold ?? "–",
                  rounds: change.promotionRounds,
                })}
          </Link>
        ) : (
          <>
            {t("clinician", { by: isolate(change.by ?? t("someone")) })}{" "}
            {change.reason && t("reason", { reason: isolate(change.reason) })}
          </>
        )}
      </p>
    </li>
  );
}
