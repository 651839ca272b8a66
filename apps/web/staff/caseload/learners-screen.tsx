"use client";

import type { View } from "@playpath/clinic/inputs";
import { type AvatarName, guaranteed, rarestAvatar } from "@playpath/game-core";
import { Button, EmptyCard, LinkButton, PageHeader } from "@playpath/ui";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { FileUp, Plus, Users } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/form";
import { useSearchWords } from "@/shared/learners/learner";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { LAST_ROW, ShowMore } from "@/shared/staff-pages/show-more";
import { DetailsDialog } from "@/staff/learner/details";
import { ExportButton } from "@/staff/outcomes/exports/export-dialog";
import { CaseloadList } from "./caseload-list";
import { searchOf, viewFrom } from "./view";

export function LearnersScreen() {
  const t = useTranslations("learners");
  const trpc = useTRPC();
  const [view, changeView] = useView();
  const q = useSearchWords(view.q);
  const caseload = useInfiniteQuery(
    trpc.caseload.get.infiniteQueryOptions(
      { ...view, q },
      { ...PAGED, placeholderData: keepPreviousData },
    ),
  );
  const avatars = useQuery(trpc.caseload.avatars.queryOptions()).data;
  const [adding, setAdding] = useState(false);
  const totals = caseload.data?.pages[0]?.totals;
  const hasAny = totals !== undefined && totals.current + totals.archived > 0;
  const addButtons = (
    <>
      <LinkButton icon={FileUp} href="/learners/import">
        {t("import")}
      </LinkButton>
      <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
        {t("add")}
      </Button>
    </>
  );

  return (
    <>
      <PageHeader
        title={t("title")}
        description={totals && t("count", { count: totals.current })}
        actions={
          hasAny && (
            <>
              <ExportButton />
              {addButtons}
            </>
          )
        }
      />
      <Loaded query={caseload}>
        {({ pages }) => {
          const latest = guaranteed(pages.at(-1), "a page");
          // Someone added between two pages pushes a learner onto both.
          const listed = pages.flatMap((page) => page.learners);
          const learners = [...new Map(listed.map((one) => [one.id, one])).values()];
          return hasAny ? (
            <CaseloadList
              caseload={{ ...latest, learners }}
              isStale={caseload.isPlaceholderData || q !== view.q}
              {...{ view, changeView }}
            >
              <FailureNotice error={caseload.isFetchNextPageError && caseload.error} />
              {caseload.hasNextPage && (
                <ShowMore
                  shown={learners.length}
                  total={latest.count}
                  className={LAST_ROW}
                  isPending={caseload.isFetchingNextPage}
                  onPress={() => caseload.fetchNextPage()}
                />
              )}
            </CaseloadList>
          ) : (
            <EmptyCard icon={Users} title={t("empty.title")} action={addButtons}>
              {t("empty.body")}
            </EmptyCard>
          );
        }}
      </Loaded>
      {adding && (
        <AddLearnerDialog
          avatar={rarestAvatar((name) => avatars?.[name] ?? 0)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}

function AddLearnerDialog({ avatar, onClose }: { avatar: AvatarName; onClose: () => void }) {
  const t = useTranslations("learners");
  const router = useRouter();
  const { timeZone } = useProfile().clinic;
  const { language } = new Intl.Locale(useLocale());
  const add = useSave(useTRPC().learners.add, {
    onSuccess: ({ id }) => router.push(learnerPath(id, "program")),
    staysPending: true,
  });
  return (
    <DetailsDialog
      title={t("add")}
      initial={{ firstName: "", lastName: "", reference: "", language, timeZone, avatar }}
      submitLabel={t("form.submit")}
      saving={add}
      onSubmit={add.mutate}
      onClose={onClose}
    />
  );
}

/** Kept in the address, and in state as well, because the router lags behind quick typing. */
function useView() {
  const address = useSearchParams();
  const [view, setView] = useState(() => viewFrom(address.toString()));
  // The router says when the address has changed, but only the window has the latest.
  useEffect(() => setView(viewFrom(window.location.search)), [address]);

  function change(some: Partial<View>) {
    const next = { ...view, ...some };
    setView(next);
    window.history.replaceState(null, "", window.location.pathname + searchOf(next));
  }
  return [view, change] as const;
}
