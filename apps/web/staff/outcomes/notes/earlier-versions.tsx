import { isolate } from "@playpath/game-core";
import { Disclosure } from "@playpath/ui";
import { useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useProfile } from "@/shared/staff-pages/profile";
import { ShowMore } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import type { Note } from "./note-editor";

/** Fetched only once unfolded. */
export function EarlierVersions({ learnerId, note }: { learnerId: string; note: Note }) {
  const t = useTranslations("notes.list");
  const { moment } = usePlayTime(useProfile().clinic.timeZone);
  const [isExpanded, onExpandedChange] = useState(false);
  const total = note.current.number - 1;
  const query = useInfiniteQuery(
    useTRPC().notes.versions.infiniteQueryOptions(
      { learnerId, noteId: note.id, before: note.current.number },
      { enabled: isExpanded, getNextPageParam: ({ nextCursor }) => nextCursor },
    ),
  );
  return (
    <Disclosure title={t("versions", { count: total })} {...{ isExpanded, onExpandedChange }}>
      {isExpanded && (
        <Loaded query={query} skeleton="h-16">
          {({ pages }) => {
            const versions = pages.flatMap((page) => page.versions);
            return (
              <div className="space-y-3 border-s-2 ps-4">
                <ol className="flex flex-col gap-3">
                  {versions.map((one) => (
                    <li key={one.number}>
                      <p className="text-muted">
                        {t("version", { by: isolate(one.by), when: moment(one.at) })}
                      </p>
                      <NoteText {...one} />
                    </li>
                  ))}
                </ol>
                <FailureNotice error={query.isFetchNextPageError && query.error} />
                <ShowMore
                  shown={versions.length}
                  total={total}
                  isPending={query.isFetchingNextPage}
                  onPress={() => query.fetchNextPage()}
                />
              </div>
            );
          }}
        </Loaded>
      )}
    </Disclosure>
  );
}

export const NoteText = ({ text, withdrawn }: Note["current"]) => (
  <p
    dir="auto"
    className={clsx(
      "wrap-anywhere max-w-3xl whitespace-pre-wrap",
      withdrawn && "text-muted line-through",
    )}
  >
    {text}
  </p>
);
