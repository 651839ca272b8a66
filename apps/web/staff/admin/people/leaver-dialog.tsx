import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import type { PersonDialogProps } from "./person";
import { useSuccessor } from "./use-successor";

type LeaverDialogProps = PersonDialogProps & { task: "deactivate" | "handOver" };

export function LeaverDialog({ task, person, people, onClose }: LeaverDialogProps) {
  const t = useTranslations();
  const { id: staffId, name } = person;
  const successor = useSuccessor(person, people);
  const leave = useSave(useTRPC().people[task], {
    done: t(`people.${task}.done`, { name: isolate(name) }),
    onSuccess: onClose,
  });
  const isStuck = task === "handOver" && !successor.canChoose;
  const submit = () => successor.submit((successorId) => leave.mutate({ staffId, successorId }));
  return (
    <FormDialog
      title={t(`people.${task}.title`, { name: isolate(name) })}
      description={t(`people.${task}.body`)}
      submitLabel={t(isStuck ? "people.link.done" : `people.${task}.submit`)}
      danger={task === "deactivate"}
      saving={leave}
      onSubmit={isStuck ? onClose : submit}
      onClose={onClose}
    >
      {successor.field}
    </FormDialog>
  );
}
