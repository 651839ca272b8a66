import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "./form-dialog";
import type { Person } from "./person";
import { useSuccessor } from "./use-successor";

interface LeaverDialogProps {
  task: "deactivate" | "handOver";
  person: Person;
  people: Person[];
  onClose: () => void;
}

export function LeaverDialog({ task, person, people, onClose }: LeaverDialogProps) {
  const t = useTranslations();
  const toast = useToast();
  const { id: staffId, name } = person;
  const successor = useSuccessor(person, people);
  const leave = useMutation(
    useTRPC().people[task].mutationOptions({
      onSuccess() {
        toast({ message: t(`people.${task}.done`, { name: isolate(name) }) });
        onClose();
      },
    }),
  );
  const isStuck = task === "handOver" && !successor.canChoose;
  const submit = () => successor.submit((successorId) => leave.mutate({ staffId, successorId }));
  return (
    <FormDialog
      title={t(`people.${task}.title`, { name: isolate(name) })}
      description={t(`people.${task}.body`)}
      submitLabel={t(isStuck ? "people.link.done" : `people.${task}.submit`)}
      danger={task === "deactivate"}
      mutation={leave}
      onSubmit={isStuck ? onClose : submit}
      onClose={onClose}
    >
      {successor.field}
    </FormDialog>
  );
}
