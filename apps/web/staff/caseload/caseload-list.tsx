import { EVERYONE, LONGEST_SEARCH, QUIET_DAYS, SORTS, type View } from "@playpath/clinic/inputs";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { Button, Card, EmptyState, IconButton, Select, TextField } from "@playpath/ui";
import clsx from "clsx";
import { SearchX, SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { GroupActions } from "./groups";
import { LearnerTable } from "./learner-table";
import { SelectionActions, useSelection } from "./selection";
import { type Caseload, searchOf } from "./view";

interface CaseloadListProps {
  /** With the learners of every page that has been fetched. */
  caseload: Caseload;
  view: View;
  changeView: (some: Partial<View>) => void;
  /** It still shows the view before. */
  isStale: boolean;
  /** Ends the table. */
  children: ReactNode;
}

export function CaseloadList(props: CaseloadListProps) {
  const { caseload, view: asked, changeView, isStale, children } = props;
  const t = useTranslations("caseload");
  const { learners: shown, count, shows, groups, members } = caseload;
  const group = groups.find(({ id }) => id === asked.group);
  const view = { ...asked, group: group?.id ?? "" };
  const selection = useSelection(shown);
  const selected = selection.learners.length;
  const archived = shows.find(({ show }) => show === "archived")?.count ?? 0;

  const bar = useRef<HTMLElement>(null);
  // A frame later, once the button that had the focus has gone.
  const focusBar = () => requestAnimationFrame(() => bar.current?.focus());

  return (
    <Card flush>
      <Filters caseload={caseload} view={view} onChange={changeView} />
      <section
        ref={bar}
        tabIndex={-1}
        aria-label={t("select.bar")}
        className="focus-visible:focus-ring-inset sticky top-0 z-10 flex min-h-14 flex-wrap items-center gap-2 border-y bg-paper px-4 py-2 sm:px-6"
      >
        <p role="status" className="me-auto font-semibold text-sm">
          {selected > 0
            ? t("select.count", { count: selected, hidden: selection.hidden })
            : t("count", { count })}
        </p>
        <SelectionActions
          learners={selection.learners}
          groups={groups}
          shownGroup={group}
          onFinished={() => {
            selection.clear();
            focusBar();
          }}
        />
        {selected === 0 && group && !isStale && (
          <GroupActions group={group} members={members} onDeleted={focusBar} />
        )}
        {selected === 0 && !group && shown.length > 0 && (
          <p className="text-muted text-sm">
            {t("select.hint")}{" "}
            <span className="max-lg:hidden pointer-coarse:hidden">{t("select.keys")}</span>
          </p>
        )}
      </section>
      {shown.length > 0 ? (
        <div inert={isStale} className={clsx(isStale && "opacity-60")}>
          <LearnerTable
            learners={shown}
            isPartial={shown.length < count}
            groups={groups}
            selection={selection}
            onGoToActions={() => bar.current?.querySelector<HTMLElement>("button, a")?.focus()}
          />
          {children}
        </div>
      ) : (
        <EmptyState
          icon={SearchX}
          title={t("noMatch.title")}
          action={
            <>
              <Button onPress={() => changeView({ ...EVERYONE, sort: view.sort })}>
                {t("noMatch.clear")}
              </Button>
              {archived > 0 && (
                <Button onPress={() => changeView({ show: "archived" })}>
                  {t("noMatch.archived", { count: archived })}
                </Button>
              )}
            </>
          }
        >
          {t("noMatch.body")}
        </EmptyState>
      )}
    </Card>
  );
}

/** A list's key cannot be empty. */
const ANY = "any";

interface FiltersProps {
  caseload: Caseload;
  view: View;
  onChange: (some: Partial<View>) => void;
}

function Filters({ caseload: { shows, groups }, view, onChange }: FiltersProps) {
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
