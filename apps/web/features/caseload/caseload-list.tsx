import { Button, Card, EmptyState } from "@playpath/ui";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { Filters } from "./filters";
import { GroupActions } from "./group-actions";
import { LearnerTable } from "./learner-table";
import { SelectionActions } from "./selection-actions";
import { useSelection } from "./use-selection";
import { useView } from "./use-view";
import { type Caseload, EVERYONE, learnersIn } from "./view";

export function CaseloadList({ caseload }: { caseload: Caseload }) {
  const t = useTranslations("caseload");
  const { learners, groups } = caseload;
  const [asked, changeView] = useView();
  const group = groups.find(({ id }) => id === asked.group);
  const view = { ...asked, group: group?.id ?? "" };
  const shown = learnersIn(learners, view, Date.now());
  const selection = useSelection(learners, shown);
  const selected = selection.learners.length;
  const archived = learnersIn(learners, { ...view, show: "archived" }, Date.now()).length;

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
            : t("count", { count: shown.length })}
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
        {selected === 0 && group && (
          <GroupActions
            group={group}
            members={learnersIn(learners, { ...EVERYONE, group: group.id }, Date.now())}
            onDeleted={focusBar}
          />
        )}
        {selected === 0 && !group && shown.length > 0 && (
          <p className="text-muted text-sm">
            {t("select.hint")}{" "}
            <span className="max-lg:hidden pointer-coarse:hidden">{t("select.keys")}</span>
          </p>
        )}
      </section>
      {shown.length > 0 ? (
        <LearnerTable
          learners={shown}
          groups={groups}
          selection={selection}
          onGoToActions={() => bar.current?.querySelector<HTMLElement>("button, a")?.focus()}
        />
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
