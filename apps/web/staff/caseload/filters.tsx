import { LONGEST_SEARCH, QUIET_DAYS, SORTS, type View } from "@playpath/clinic/inputs";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { IconButton, Select, TextField } from "@playpath/ui";
import clsx from "clsx";
import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Caseload, searchOf } from "./view";

/** A list's key cannot be empty. */
const ANY = "any";

interface FiltersProps {
  caseload: Caseload;
  view: View;
  onChange: (some: Partial<View>) => void;
}

export function Filters({ caseload: { shows, groups }, view, onChange }: FiltersProps) {
  const t = useTranslations("caseload");
  const activities = useTranslations();
  // On a phone they would push the learners off the screen, so they start folded unless in use.
  const [unfolded, setUnfolded] = useState(searchOf({ ...view, q: "" }) !== "");
  return (
    <search
      aria-label={t("filters.label")}
      className="grid grid-cols-2 gap-3 p-4 sm:px-6 md:grid-cols-4 xl:grid-cols-[1.3fr_1.2fr_1fr_1fr_1fr]"
    >
      <div className="flex items-end gap-2 max-xl:col-span-full">
        <TextField
          label={t("filters.search")}
          type="search"
          autoComplete="off"
          maxLength={LONGEST_SEARCH}
          value={view.q}
          onChange={(q) => onChange({ q })}
          className="flex-1"
        />
        <IconButton
          variant="secondary"
          icon={SlidersHorizontal}
          label={t("filters.more")}
          aria-expanded={unfolded}
          onPress={() => setUnfolded(!unfolded)}
          className="sm:hidden"
        />
      </div>
      <div className={clsx("contents", !unfolded && "max-sm:hidden")}>
        <Select
          label={t("filters.show")}
          value={view.show}
          onChange={(show) => onChange({ show })}
          options={shows.map(({ show, count }) => ({
            value: show,
            label: t(`shows.${show}`, { days: QUIET_DAYS }),
            hint: t("count", { count }),
          }))}
        />
        <Select
          label={t("filters.group")}
          value={view.group || ANY}
          onChange={(group) => onChange({ group: group === ANY ? "" : group })}
          options={[
            {
              value: ANY,
              label: t("filters.anyGroup"),
              hint: groups.length > 0 ? undefined : t("filters.noGroups"),
            },
            ...groups.map(({ id, name, count }) => ({
              value: id,
              label: name,
              hint: t("count", { count }),
            })),
          ]}
        />
        <Select
          label={t("filters.activity")}
          value={view.activity || ANY}
          onChange={(activity) => onChange({ activity: activity === ANY ? "" : activity })}
          options={([ANY, ...ACTIVITY_KEYS] as const).map((value) => ({
            value,
            label: value === ANY ? t("filters.anyActivity") : activities(`${value}.name`),
          }))}
        />
        <Select
          label={t("filters.sort")}
          value={view.sort}
          onChange={(sort) => onChange({ sort })}
          options={SORTS.map((sort) => ({ value: sort, label: t(`sorts.${sort}`) }))}
        />
      </div>
    </search>
  );
}
