import type { ReviewSubject } from "@playpath/clinic/inputs";
import { groupBy } from "@playpath/game-core";
import { Checkbox } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useReviewWords } from "./review-words";

type Unreviewed = Outputs["pilots"]["policy"]["unreviewed"];
export type Shown = Omit<ReviewSubject, "version">;

/** Whether play that shows these would be a pilot. The server decides again when it is saved. */
export function usePilot(shown: readonly Shown[]) {
  const { data } = useQuery(useTRPC().pilots.policy.queryOptions());
  const unreviewed = shown.flatMap(
    ({ kind, key }) => data?.unreviewed.find((one) => one.kind === kind && one.key === key) ?? [],
  );
  const pilot = unreviewed.length > 0;
  return { pilot, unreviewed, forbidden: pilot && data?.forbidden === true };
}

interface PilotAcknowledgementProps {
  unreviewed: Unreviewed;
  forbidden: boolean;
  /** False once it has been acknowledged. */
  asks?: boolean;
  isSelected: boolean;
  onChange(acknowledged: boolean): void;
  error?: string;
}

export function PilotAcknowledgement({
  unreviewed,
  forbidden,
  asks = true,
  ...checkbox
}: PilotAcknowledgementProps) {
  const t = useTranslations();
  return (
    <div className="rounded-base bg-attention-soft p-3 text-sm">
      <p className="font-semibold text-attention">{t("programs.plan.pilotTitle")}</p>
      <p>{t(forbidden ? "pilots.forbidden" : "programs.plan.pilotBody")}</p>
      <UnreviewedList unreviewed={unreviewed} />
      {asks && !forbidden && (
        <Checkbox
          {...checkbox}
          label={t("programs.plan.acknowledge")}
          className="font-semibold leading-6"
        />
      )}
    </div>
  );
}

/** Exactly what keeps play a pilot. Those that lack the same sign-offs share a line. */
export function UnreviewedList({ unreviewed }: { unreviewed: Unreviewed }) {
  const t = useTranslations("pilots");
  const format = useFormatter();
  const words = useReviewWords();
  return (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer rounded-sm py-1 font-semibold">
        {t("lacking", { count: unreviewed.length })}
      </summary>
      <ul className="wrap-anywhere space-y-1 pb-1">
        {groupBy(unreviewed, ({ missing }) => words.disciplines(missing)).map(({ key, items }) => (
          <li key={key}>
            <span className="font-semibold">
              {format.list(
                items.map((one) =>
                  one.isFallback ? t("fallbacks", { language: words.name(one) }) : words.name(one),
                ),
              )}
            </span>
            : {key}
          </li>
        ))}
      </ul>
      {unreviewed.some(({ kind }) => kind === "concept") && (
        <p className="pb-1 text-muted">{t("distractors")}</p>
      )}
    </details>
  );
}
