"use client";

import { Button, Card, EmptyState, PageHeader } from "@playpath/ui";
import { useInfiniteQuery } from "@tanstack/react-query";
import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { withLearner } from "@/shared/learners/learner";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { Composer } from "./composer";
import { NoteEntry } from "./note-entry";

export const NotesScreen = withLearner(({ learner }) => {
  const t = useTranslations("notes");
  const learnerId = learner.id;
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        back={{ href: learnerPath(learnerId), label: learner.name }}
      />
      <div key={learnerId} className="flex flex-col gap-6">
        <Composer learner={learner} />
        <NoteList learnerId={learnerId} />
      </div>
    </>
  );
});

function NoteList({ learnerId }: { learnerId: string }) {
  const t = useTranslations("notes");
  const list = useInfiniteQuery(useTRPC().notes.list.infiniteQueryOptions({ learnerId }, PAGED));
  return (
    <Loaded query={list}>
      {({ pages }) => {
        const notes = pages.flatMap((page) => page.notes);
        return (
          <Card flush title={t("list.title")}>
            {notes.length === 0 ? (
              <EmptyState icon={NotebookPen} headingLevel={3} title={t("empty.title")}>
                {t("empty.body")}
              </EmptyState>
            ) : (
              <ol>
                {notes.map((note) => (
                  <NoteEntry key={note.id} learnerId={learnerId} note={note} />
                ))}
              </ol>
            )}
            {list.hasNextPage && (
              <div className="flex justify-center border-t p-4">
                <Button isPending={list.isFetchingNextPage} onPress={() => list.fetchNextPage()}>
                  {t("list.more")}
                </Button>
              </div>
            )}
          </Card>
        );
      }}
    </Loaded>
  );
}
