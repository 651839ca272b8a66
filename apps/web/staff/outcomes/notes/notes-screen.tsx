"use client";

import { noteInput } from "@playpath/clinic/inputs";
import { Button, Card, EmptyState, Form, PageHeader, TextField, useToast } from "@playpath/ui";
import { skipToken, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { Copy, NotebookPen, PenLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { randomId } from "@/shared/api/random";
import { useTRPC } from "@/shared/api/trpc";
import { type Learner, withLearner } from "@/shared/learners/learner";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { useUnsaved } from "@/shared/staff-pages/unsaved-notes";
import { DaysField, useDays } from "../reports/days-field";
import type { Report } from "../reports/figures";
import { NoteEntry } from "./note-entry";
import { useCopy } from "./use-copy";
import { useVisitNote } from "./use-visit-note";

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

/** The draft from the figures, beside the note that it can begin. */
function Composer({ learner }: { learner: Learner }) {
  const t = useTranslations("notes.write");
  const toast = useToast();
  const copy = useCopy();
  const field = useRef<HTMLDivElement>(null);
  const [unsaved, keep] = useUnsaved(learner.id);
  const [submitted, setSubmitted] = useState(false);
  const save = useMutation(useTRPC().notes.save.mutationOptions());
  const text = unsaved?.text ?? "";
  const parsed = noteInput.safeParse({ ...unsaved, text, learnerId: learner.id });
  const fault = parsed.error?.issues.find(({ path }) => path[0] === "text")?.message;

  /** A draft that was copied may be pasted in, so it dates the note as one that is added does. */
  const copiedAt = useRef<string>(undefined);

  function type(typed: string, preparedAt = copiedAt.current): void {
    const noteId = unsaved?.noteId ?? randomId();
    const draftedAt = unsaved?.draftedAt ?? preparedAt;
    keep(typed ? { noteId, basedOn: 0, text: typed, draftedAt } : null);
  }

  function addDraft(draft: string, preparedAt: string): void {
    if (save.isPending) return;
    type([text.trimEnd(), draft].filter(Boolean).join("\n\n"), preparedAt);
    field.current?.querySelector("textarea")?.focus();
  }

  function submit(): void {
    setSubmitted(true);
    if (!parsed.success || save.isPending) return;
    // Awaited, so that the text is forgotten even if its writer has left the page by then.
    save.mutateAsync(parsed.data).then(
      () => {
        keep(null);
        copiedAt.current = undefined;
        setSubmitted(false);
        toast({ message: t("saved") });
      },
      () => undefined,
    );
  }

  return (
    <div className="grid gap-6 lg:grid-cols-2">
      <VisitDraft
        learner={learner}
        onUse={addDraft}
        onCopy={(preparedAt) => {
          copiedAt.current = preparedAt;
        }}
      />
      <Card title={t("title")} description={t("lead")}>
        <Form onSubmit={submit}>
          <div ref={field}>
            <TextField
              label={t("label")}
              rows={12}
              value={text}
              onChange={(typed) => type(typed)}
              isReadOnly={save.isPending}
              error={submitted ? fault : undefined}
            />
          </div>
          <FailureNotice error={save.error} className="mt-4" />
          <div className="mt-4 flex flex-wrap gap-2">
            <Button type="submit" variant="primary" isPending={save.isPending}>
              {t("save")}
            </Button>
            {text && (
              <Button icon={Copy} onPress={() => copy(text)}>
                {t("copy")}
              </Button>
            )}
          </div>
        </Form>
      </Card>
    </div>
  );
}

interface Uses {
  onUse: (text: string, preparedAt: string) => void;
  onCopy: (preparedAt: string) => void;
}

function VisitDraft({ learner, ...uses }: Uses & { learner: Learner }) {
  const { id: learnerId, timeZone } = learner;
  const t = useTranslations("notes.draft");
  const { reports } = useTRPC();
  const choice = useDays("sinceNote", timeZone);
  const sinceNote = choice.period === "sinceNote";
  const days = sinceNote ? null : choice.days;
  const since = useQuery(reports.sinceLastNote.queryOptions(sinceNote ? { learnerId } : skipToken));
  const ranged = useQuery(reports.forDays.queryOptions(days ? { ...days, learnerId } : skipToken));
  return (
    <Card title={t("title")} description={t("lead")}>
      <DaysField choice={choice} periods={["sinceNote", "today", "week", "month", "chosen"]} />
      {choice.days && (
        <div className="mt-4">
          <Loaded query={sinceNote ? since : ranged} skeleton="h-72">
            {(report) => <Draft report={report} {...uses} />}
          </Loaded>
        </div>
      )}
    </Card>
  );
}

function Draft({ report, onUse, onCopy }: Uses & { report: Report }) {
  const t = useTranslations("notes.draft");
  const copy = useCopy();
  const text = useVisitNote(report);
  return (
    <>
      <textarea
        readOnly
        aria-label={t("label")}
        value={text}
        rows={11}
        className="block w-full rounded-base bg-paper p-3 text-sm"
      />
      <div className="mt-4 flex flex-wrap gap-2">
        <Button
          icon={Copy}
          onPress={() => {
            copy(text);
            onCopy(report.preparedAt);
          }}
        >
          {t("copy")}
        </Button>
        <Button icon={PenLine} onPress={() => onUse(text, report.preparedAt)}>
          {t("use")}
        </Button>
      </div>
    </>
  );
}
