import { EVERYONE, type View } from "@playpath/clinic/inputs";
import { Button, Card, EmptyState } from "@playpath/ui";
import clsx from "clsx";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Filters } from "./filters";
import { GroupActions } from "./group-actions";
import { LearnerTable } from "./learner-table";
import { SelectionActions } from "./selection-actions";
import { useSelection } from "./use-selection";
import type { Caseload } from "./view";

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
