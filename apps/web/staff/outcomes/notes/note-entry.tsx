import { isolate } from "@playpath/game-core";
import { Badge, Button, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Ban, Copy, Pencil, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { useProfile } from "@/shared/staff-pages/profile";
import { useUnsaved } from "@/shared/staff-pages/unsaved-notes";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { EarlierVersions, NoteText } from "./earlier-versions";
import { type Note, NoteEditor } from "./note-editor";
import { useCopy } from "./use-copy";

export function NoteEntry({ learnerId, note }: { learnerId: string; note: Note }) {
  const t = useTranslations("notes.list");
  const toast = useToast();
  const copy = useCopy();
  const { moment } = usePlayTime(useProfile().clinic.timeZone);
  const editButton = useRef<HTMLButtonElement>(null);
  const [unsaved, keep] = useUnsaved(note.id);
  const mark = useMutation(useTRPC().notes.save.mutationOptions({ onError: useFailureToast() }));
  const { current } = note;
  const { text, withdrawn } = current;
  const when = moment(note.createdAt);
  const version = { noteId: note.id, basedOn: current.number, text };

  function stopEditing(): void {
    flushSync(() => keep(null));
    editButton.current?.focus();
  }

  const toggle = () =>
    mark.mutate(
      { ...version, learnerId, withdrawn: !withdrawn },
      { onSuccess: () => toast({ message: t(withdrawn ? "restored" : "withdrawnDone") }) },
    );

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
