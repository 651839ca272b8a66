"use client";

import type { LineageInput } from "@playpath/clinic/inputs";
import { Card, Notice, PageHeader, Select } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { shortChecksum, useReviewWords } from "@/shared/plans/pilots";
import { Loaded } from "@/shared/staff-pages/load-states";
import { Folded } from "@/shared/staff-pages/show-more";
import { DifferencesView } from "./differences-view";
import { type ReleaseEntry, ReleaseEntryCard, stateOf } from "./release-entry-card";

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
                  <ReleaseEntryCard key={release.checksum} {...{ release, releases }} />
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

function useRelease(named: LineageInput, checksum: string | undefined) {
  return useQuery(
    useTRPC().releases.get.queryOptions(checksum ? { ...named, checksum } : skipToken),
  );
}

function Comparison({ named, releases }: { named: LineageInput; releases: ReleaseEntry[] }) {
  const t = useTranslations("releases");
  const words = useReviewWords();
  const [from, setFrom] = useState(releases[1]?.checksum);
  const [to, setTo] = useState(releases[0]?.checksum);
  const [before, after] = [useRelease(named, from), useRelease(named, to)];
  const options = releases.map((release) => ({
    value: release.checksum,
    label: `${shortChecksum(release.checksum)} · ${t(`states.${stateOf(release, releases)}`)}`,
    hint: words.moment(release.createdAt),
  }));
  return (
    <Card title={t("differences.title")}>
      <div className="mb-6 grid gap-2 sm:grid-cols-2">
        <Select
          label={t("differences.before")}
          options={options}
          value={from ?? null}
          onChange={setFrom}
        />
        <Select
          label={t("differences.after")}
          options={options}
          value={to ?? null}
          onChange={setTo}
        />
      </div>
      <Loaded query={before} skeleton="h-40">
        {(was) => (
          <Loaded query={after} skeleton="h-40">
            {(is) => <DifferencesView before={was} after={is} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
