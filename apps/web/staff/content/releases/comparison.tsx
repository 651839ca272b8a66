import type { LineageInput } from "@playpath/clinic/inputs";
import { Card, Select } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { shortChecksum, useReviewWords } from "@/shared/plans/use-review-words";
import { Loaded } from "@/shared/staff-pages/loaded";
import { DifferencesView } from "./differences-view";
import { type ReleaseEntry, stateOf } from "./history";

function useRelease(named: LineageInput, checksum: string | undefined) {
  return useQuery(
    useTRPC().releases.get.queryOptions(checksum ? { ...named, checksum } : skipToken),
  );
}

export function Comparison({
  named,
  releases,
}: {
  named: LineageInput;
  releases: readonly ReleaseEntry[];
}) {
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
