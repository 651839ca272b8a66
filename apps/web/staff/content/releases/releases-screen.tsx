"use client";

import type { LineageInput } from "@playpath/clinic/inputs";
import { Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useReviewWords } from "@/shared/plans/use-review-words";
import { Loaded } from "@/shared/staff-pages/loaded";
import { Folded } from "@/shared/staff-pages/show-more";
import { Comparison } from "./comparison";
import { stateOf } from "./history";
import { ReleaseEntryCard } from "./release-entry-card";

export function ReleasesScreen({ named }: { named: LineageInput }) {
  const t = useTranslations("releases");
  const words = useReviewWords();
  const history = useQuery(useTRPC().releases.history.queryOptions(named));
  const name = words.name(named, history.data?.label);
  return (
    <>
      <PageHeader
        back={{ href: "/content", label: t("back") }}
        title={t("titleOf", { name })}
        description={t("lead")}
      />
      <Loaded query={history} skeleton="h-96">
        {({ releases }) => (
          <div className="flex flex-col gap-4">
            {releases.every(({ withdrawal }) => withdrawal) && (
              <Notice tone="attention">{t("nonePlays", { name })}</Notice>
            )}
            <Folded items={releases} step={10}>
              {(shown) =>
                shown.map((release) => (
                  <ReleaseEntryCard
                    key={release.checksum}
                    release={release}
                    state={stateOf(release, releases)}
                  />
                ))
              }
            </Folded>
            {releases.length > 1 && <Comparison named={named} releases={releases} />}
          </div>
        )}
      </Loaded>
    </>
  );
}
