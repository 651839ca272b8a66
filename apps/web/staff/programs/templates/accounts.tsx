import { groupBy, isolate } from "@playpath/game-core";
import { Notice } from "@playpath/ui";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import type { Outputs } from "@/shared/api/trpc";
import { useConceptLabel, useLanguageName, useLibrary } from "@/shared/content/library";
import { type Shown, usePilot } from "@/shared/plans/pilots";

type Checked = Outputs["templates"]["check"];
type Account = Checked["accounts"][number];

/** Whoever needs thought comes first. */
const ORDER = ["cannot", "archived", "takes", "has"] as const;
const TONES = {
  cannot: "attention",
  archived: "attention",
  takes: "success",
  has: "info",
} as const;

/** Who gets the template and who does not, with learners in the same position named together. */
export function Accounts({ template, accounts, done = false }: Checked & { done?: boolean }) {
  const t = useTranslations("templates.account");
  const format = useFormatter();
  const languageName = useLanguageName();
  const { language: ownLanguage } = new Intl.Locale(useLocale());
  const labelOf = useConceptLabel();

  function noteOn({ learner, excluded, obstacle }: Account): string {
    const targets = { targets: format.list(excluded.map(labelOf)), count: excluded.length };
    if (obstacle?.allExcluded) return t("excluded", targets);
    // Missing words are a likely cause only in another language.
    if (obstacle && learner.language === ownLanguage) return obstacle.message;
    if (obstacle)
      return t("refused", { reason: obstacle.message, language: languageName(learner.language) });
    return excluded.length > 0 ? t("without", targets) : "";
  }

  return (
    <div role={done ? "status" : undefined} className="flex flex-col gap-2">
      {ORDER.map((status) => {
        const alike = accounts.filter((account) => account.status === status);
        if (alike.length === 0) return null;
        const cases = groupBy(alike, (account) => `${account.obstacle?.itemId} ${noteOn(account)}`);
        const heading = status === "takes" && done ? "took" : status;
        return (
          <Notice
            key={status}
            tone={TONES[status]}
            title={t(heading, { count: alike.length, name: isolate(template.name) })}
          >
            <ul className="flex flex-col gap-1.5">
              {cases.map(({ key, items }) => {
                const [first] = items;
                const item = template.items.find(({ id }) => id === first?.obstacle?.itemId);
                const note = first && noteOn(first);
                return (
                  <li key={key}>
                    <p className={note ? "font-semibold" : undefined}>
                      {items.map(({ learner }) => isolate(learner.name)).join(", ")}
                    </p>
                    {note && (
                      <p>
                        {item && (
                          <>
                            <ActivityTitle
                              of={{ activity: item.activity, settings: item.plan.settings }}
                            />
                            {". "}
                          </>
                        )}
                        {note}
                      </p>
                    )}
                  </li>
                );
              })}
            </ul>
          </Notice>
        );
      })}
    </div>
  );
}

/** What lacks sign-offs among all that a template would show these learners. */
export function useUnreviewed(checked: Outputs["templates"]["check"] | undefined) {
  const library = useLibrary().data?.concepts ?? [];
  const items = checked?.template.items ?? [];
  const takers = checked?.accounts.filter(({ status }) => status === "takes") ?? [];
  const concepts = items.flatMap(({ activity, plan }) => [
    ...(ACTIVITIES[activity].conceptsShown?.(plan.settings, library) ?? []),
  ]);
  const each = (kind: Shown["kind"], keys: Iterable<string>) =>
    [...new Set(keys)].map((key) => ({ kind, key }));
  return usePilot([
    ...each("concept", concepts),
    ...each(
      "activity",
      items.map(({ activity }) => activity),
    ),
    ...each(
      "locale",
      takers.map(({ learner }) => learner.language),
    ),
  ]).unreviewed;
}
