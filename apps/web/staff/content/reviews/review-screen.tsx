"use client";

import { type Discipline, type ReviewSubject, subjectId } from "@playpath/clinic/inputs";
import { Button, EmptyCard, LinkButton, PageHeader } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, ClipboardCheck, History } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useReviewWords } from "@/shared/plans/review-words";
import { Loaded } from "@/shared/staff-pages/load-states";
import { queuePath, releasesPath } from "../paths";
import { DecisionForm, type Notes } from "./decision-form";
import { Material } from "./material";

interface ReviewScreenProps {
  discipline: Discipline;
  subjects: readonly ReviewSubject[];
}

/** One subject after another, each with a checklist of its own. Every decision is saved at once. */
export function ReviewScreen({ discipline, subjects }: ReviewScreenProps) {
  const t = useTranslations("reviews");
  const words = useReviewWords();
  const { reviews } = useTRPC();
  const [at, setAt] = useState(0);
  const [decided, setDecided] = useState<readonly number[]>([]);
  // Kept here, so that looking back at another subject loses nothing that was typed.
  const [notes, setNotes] = useState<Record<number, Notes | undefined>>({});
  const subject = subjects[at];
  const queue = useQuery(reviews.queue.queryOptions());
  const shown = useQuery(reviews.subject.queryOptions(subject ?? skipToken));

  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at > 0 || decided.length > 0) top.current?.focus();
  }, [at, decided]);

  const back = { href: queuePath(discipline), label: t("title") };
  if (!subject) {
    return (
      <div ref={top} tabIndex={-1} className="outline-none">
        <EmptyCard
          icon={ClipboardCheck}
          headingLevel={1}
          title={t("review.doneTitle")}
          action={
            <LinkButton variant="primary" href={back.href}>
              {t("review.back")}
            </LinkButton>
          }
        >
          {t("review.doneBody", { count: decided.length, total: subjects.length })}
        </EmptyCard>
      </div>
    );
  }

  function onDecided(): void {
    setDecided([...new Set([...decided, at])]);
    setNotes({ ...notes, [at]: undefined });
    setAt(at + 1);
  }
  const place = subjects.length > 1 && t("review.place", { at: at + 1, total: subjects.length });
  return (
    <div ref={top} tabIndex={-1} className="scroll-mt-24 outline-none">
      <PageHeader
        back={back}
        title={words.name(subject, shown.data?.label)}
        description={[t(`disciplines.${discipline}`), words.version(subject), place]
          .filter(Boolean)
          .join(" · ")}
        actions={
          <>
            {subject.kind !== "activity" && (
              <LinkButton
                variant="plain"
                size="small"
                icon={History}
                href={releasesPath(subject)}
                target="_blank"
              >
                {t("review.releases")}
              </LinkButton>
            )}
            {subjects.length > 1 && (
              <>
                <Button
                  size="small"
                  icon={ChevronLeft}
                  isDisabled={at === 0}
                  onPress={() => setAt(at - 1)}
                >
                  {t("review.previous")}
                </Button>
                <Button size="small" icon={ChevronRight} onPress={() => setAt(at + 1)}>
                  {t("review.skip")}
                </Button>
              </>
            )}
          </>
        }
      />
      <Loaded query={shown} skeleton="h-96">
        {(reviewed) => (
          <div className="grid items-start gap-6 xl:grid-cols-[1fr_21rem]">
            <Material {...{ subject, reviewed }} />
            <Loaded query={queue}>
              {({ me }) => (
                <DecisionForm
                  key={subjectId(subject)}
                  {...{ subject, discipline, reviewed, onDecided }}
                  canSign={me.disciplines.includes(discipline)}
                  notes={notes[at]}
                  onChange={(changed) => setNotes({ ...notes, [at]: changed })}
                />
              )}
            </Loaded>
          </div>
        )}
      </Loaded>
    </div>
  );
}
