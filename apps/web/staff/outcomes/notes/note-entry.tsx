import { noteInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Badge, Button, Disclosure, Form, Notice, TextField } from "@playpath/ui";
import { useInfiniteQuery, useMutation, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { Ban, Copy, Pencil, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/form";
import { FailureNotice, failureCode, Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { ShowMore } from "@/shared/staff-pages/show-more";
import { type Unsaved, useUnsaved } from "@/shared/staff-pages/unsaved-notes";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useCopy } from "./use-copy";

export function NoteEntry({ learnerId, note }: { learnerId: string; note: Note }) {
  const t = useTranslations("notes.list");
  const copy = useCopy();
  const { moment } = usePlayTime(useProfile().clinic.timeZone);
  const editButton = useRef<HTMLButtonElement>(null);
  const [unsaved, keep] = useUnsaved(note.id);
  const mark = useAction(useTRPC().notes.save, {
    done: (_, sent) => t(sent.withdrawn ? "withdrawnDone" : "restored"),
  });
  const { current } = note;
  const { text, withdrawn } = current;
  const when = moment(note.createdAt);
  const version = { noteId: note.id, basedOn: current.number, text };

  function stopEditing(): void {
    flushSync(() => keep(null));
    editButton.current?.focus();
  }

  const toggle = () => mark.mutate({ ...version, learnerId, withdrawn: !withdrawn });

  return (
    <li className="flex flex-col gap-2 border-t p-4 sm:px-6">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <h3 className="flex flex-wrap items-center gap-x-2">
          <b>{when}</b>
          <bdi className="text-muted">{note.author}</bdi>
          {withdrawn && <Badge tone="attention">{t("withdrawn")}</Badge>}
        </h3>
        {!unsaved && (
          <div className="-mx-3 flex flex-wrap">
            {!withdrawn && (
              <>
                <Button
                  {...QUIET}
                  icon={Copy}
                  aria-label={t("copyLabel", { when })}
                  onPress={() => copy(text)}
                >
                  {t("copy")}
                </Button>
                <Button
                  {...QUIET}
                  ref={editButton}
                  icon={Pencil}
                  aria-label={t("editLabel", { when })}
                  onPress={() => keep(version)}
                >
                  {t("edit")}
                </Button>
              </>
            )}
            <Button
              {...QUIET}
              icon={withdrawn ? Undo2 : Ban}
              isPending={mark.isPending}
              onPress={toggle}
            >
              {t(withdrawn ? "restore" : "withdraw")}
            </Button>
          </div>
        )}
      </div>
      {unsaved ? (
        <NoteEditor {...{ learnerId, note, unsaved }} onChange={keep} onDone={stopEditing} />
      ) : (
        <NoteText {...current} />
      )}
      {current.number > 1 && (
        <div className="text-sm">
          <p className="text-muted">
            {t("edited", { by: isolate(current.by), when: moment(current.at) })}
          </p>
          <EarlierVersions {...{ learnerId, note }} />
        </div>
      )}
    </li>
  );
}

const QUIET = { variant: "quiet", size: "small" } as const;

type Note = Outputs["notes"]["list"]["notes"][number];

interface NoteEditorProps {
  learnerId: string;
  note: Note;
  unsaved: Unsaved;
  onChange: (unsaved: Unsaved) => void;
  onDone: () => void;
}

function NoteEditor({ learnerId, note, unsaved, onChange, onDone }: NoteEditorProps) {
  const t = useTranslations("notes.edit");
  const common = useTranslations("common");
  const { notes } = useTRPC();
  const client = useQueryClient();
  const save = useMutation(
    notes.save.mutationOptions({
      onError: () => client.invalidateQueries(notes.list.pathFilter()),
    }),
  );
  const { current } = note;
  const overtaken = current.number !== unsaved.basedOn && current.text !== unsaved.text.trim();
  // Once a colleague's newer text is on the screen, saving over it is a choice.
  const parsed = noteInput.safeParse({ ...unsaved, learnerId, basedOn: current.number });

  function submit(): void {
    if (parsed.success) save.mutateAsync(parsed.data).then(onDone, () => undefined);
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-3">
      <div role="status" className="empty:hidden">
        {overtaken && (
          <Notice tone="attention" title={t("conflict", { by: isolate(current.by) })}>
            <p>{t("conflictBody")}</p>
            <p dir="auto" className="mt-2 whitespace-pre-wrap rounded-md bg-card p-3">
              {current.text}
            </p>
          </Notice>
        )}
      </div>
      <TextField
        autoFocus
        label={t("label")}
        hint={t("hint")}
        rows={8}
        value={unsaved.text}
        onChange={(text) => onChange({ ...unsaved, text })}
        isReadOnly={save.isPending}
        error={parsed.error?.issues[0]?.message}
      />
      {!(overtaken && failureCode(save.error) === "CONFLICT") && (
        <FailureNotice error={save.error} />
      )}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" isPending={save.isPending}>
          {overtaken ? t("saveOver") : common("save")}
        </Button>
        <Button onPress={onDone}>{common("cancel")}</Button>
      </div>
    </Form>
  );
}

/** Fetched only once unfolded. */
function EarlierVersions({ learnerId, note }: { learnerId: string; note: Note }) {
  const t = useTranslations("notes.list");
  const { moment } = usePlayTime(useProfile().clinic.timeZone);
  const [isExpanded, onExpandedChange] = useState(false);
  const total = note.current.number - 1;
  const query = useInfiniteQuery(
    useTRPC().notes.versions.infiniteQueryOptions(
      { learnerId, noteId: note.id, before: note.current.number },
      { ...PAGED, enabled: isExpanded },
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

const NoteText = ({ text, withdrawn }: Note["current"]) => (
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
