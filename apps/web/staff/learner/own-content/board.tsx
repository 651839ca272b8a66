import { Button, Card, Disclosure, Notice, useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { LayoutGrid, Upload } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { sendFile } from "@/shared/api/files";
import { useTRPC } from "@/shared/api/trpc";
import { useConceptLabel } from "@/shared/content/library";
import { ConfirmDialog, DialogButton } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/form";
import { useNeeds } from "@/shared/learners/learner";
import { focusSection } from "@/shared/learners/sections";
import { Fact, Facts } from "@/shared/staff-pages/facts";
import { FailureNotice, Loaded } from "@/shared/staff-pages/load-states";
import { FilePicker } from "@/staff/content/pictures/file-picker";
import { type Board, MatchingDialog } from "./board-matching";

function BoardSummary({ learnerId, board }: { learnerId: string; board: Board }) {
  const t = useTranslations("ownContent.board");
  const format = useFormatter();
  const labelOf = useConceptLabel();
  const method = useNeeds(learnerId).data?.accessProfile.method ?? "aac";
  const { pages, concepts } = board;
  const problems = pages.flatMap(({ name, problems: own }, index) =>
    own.map((problem) => ({ problem, index, page: name || t("page", { number: index + 1 }) })),
  );
  return (
    <div className="flex flex-col gap-4">
      {method !== "aac" && <Notice tone="attention">{t("notInUse")}</Notice>}
      {board.lacksActions && <Notice tone="attention">{t("lacksActions")}</Notice>}
      <Facts>
        <Fact term={t("boards", { count: pages.length })}>
          <bdi>{pages[0]?.name || t("page", { number: 1 })}</bdi>
        </Fact>
        <Fact term={t("answers")}>
          {format.list(concepts.map(labelOf).sort()) || t("noAnswers")}
        </Fact>
      </Facts>
      {problems.length > 0 && (
        <Disclosure title={t("problems", { count: problems.length })}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ul tabIndex={0} className="wrap-anywhere max-h-60 space-y-1 overflow-y-auto text-sm">
            {problems.map(({ index, page, problem }) => (
              <li key={`${index} ${problem}`}>
                {pages.length > 1 && <bdi className="font-semibold">{page}. </bdi>}
                {problem}
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      <div className="flex flex-wrap gap-2">
        <DialogButton
          icon={LayoutGrid}
          dialog={(onClose) => <MatchingDialog {...{ learnerId, board, onClose }} />}
        >
          {t("match")}
        </DialogButton>
        <DialogButton
          variant="plain"
          dialog={(onClose) => <RemovalDialog {...{ learnerId, onClose }} />}
        >
          {t("remove")}
        </DialogButton>
      </div>
    </div>
  );
}

/** The buttons that a clinician has matched or hidden. */
const handMadeMatches = ({ pages }: Board) =>
  pages.flatMap(({ cells }) => cells).filter((button) => button && button.meaning !== "by_label")
    .length;

export function BoardCard({ learnerId }: { learnerId: string }) {
  const t = useTranslations("ownContent.board");
  const toast = useToast();
  const board = useQuery(useTRPC().ownContent.board.queryOptions({ learnerId }));
  const upload = useMutation({
    mutationFn: (file: File) =>
      sendFile<{ problems: string[] }>(`/api/learners/${learnerId}/board`, file),
    onSuccess: ({ problems }) => toast({ message: t("imported", { count: problems.length }) }),
  });
  const [waiting, setWaiting] = useState<File>();
  const take = (file: File) =>
    board.data && handMadeMatches(board.data) > 0 ? setWaiting(file) : upload.mutate(file);
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        // No types are named, because an iPad greys out files whose ending it does not know.
        <FilePicker accept="" onChoose={([file]) => file && take(file)}>
          {(choose) => (
            <Button
              icon={Upload}
              isPending={upload.isPending}
              isDisabled={board.data === undefined}
              onPress={choose}
            >
              {t(board.data ? "replace" : "import")}
            </Button>
          )}
        </FilePicker>
      }
    >
      <div aria-live="polite">
        {upload.isPending && <Notice className="mb-4">{t("importing")}</Notice>}
      </div>
      <FailureNotice error={upload.error} className="mb-4" />
      <Loaded query={board} skeleton="h-12">
        {(kept) =>
          kept ? <BoardSummary learnerId={learnerId} board={kept} /> : <p>{t("none")}</p>
        }
      </Loaded>
      {waiting && board.data && (
        <ConfirmDialog
          title={t("replaceTitle")}
          submitLabel={t("replaceAnyway")}
          onConfirm={() => {
            setWaiting(undefined);
            upload.mutate(waiting);
          }}
          onClose={() => setWaiting(undefined)}
        >
          <p>{t("replaceBody", { count: handMadeMatches(board.data) })}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}

/** This asks first because the board is deleted outright, with every correction made to it. */
function RemovalDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("ownContent.board");
  const remove = useSave(useTRPC().ownContent.removeBoard, {
    done: t("removed"),
    onSuccess: () => requestAnimationFrame(() => focusSection("access")),
  });
  return (
    <ConfirmDialog
      title={t("removeTitle")}
      submitLabel={t("remove")}
      saving={remove}
      onConfirm={() => remove.mutate({ learnerId })}
      onClose={onClose}
    >
      <p>{t("removeBody")}</p>
    </ConfirmDialog>
  );
}
