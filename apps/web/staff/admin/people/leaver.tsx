import { isolate } from "@playpath/game-core";
import { Notice, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { isPractising, type Person, type PersonDialogProps } from "./person";

const NOBODY = "nobody";

/** The choice of who takes over a leaver's caseload. It is needed only if a learner would be left alone. */
export function useSuccessor(leaver: Person, people: Person[]) {
  const t = useTranslations("people.successor");
  const { caseload, soleCare } = leaver;
  const [chosen, setChosen] = useState(soleCare > 0 ? null : NOBODY);
  const [submitted, setSubmitted] = useState(false);
  const clinicians = people
    .filter((one) => isPractising(one) && one.id !== leaver.id)
    .map(({ id, name, email }) => ({ value: id, label: name, hint: email }));
  const canChoose = caseload > 0 && clinicians.length > 0;

  return {
    canChoose,
    field: canChoose ? (
      <Select
        label={t("label", { count: caseload })}
        hint={t("hint", { count: soleCare })}
        placeholder={t("placeholder")}
        options={soleCare > 0 ? clinicians : [{ value: NOBODY, label: t("nobody") }, ...clinicians]}
        value={chosen}
        onChange={setChosen}
        error={submitted && !chosen ? t("needed") : undefined}
      />
    ) : (
      soleCare > 0 && <Notice tone="attention">{t("none", { count: soleCare })}</Notice>
    ),
    submit(send: (successorId: string | undefined) => void) {
      setSubmitted(true);
      if (!canChoose || chosen === NOBODY) send(undefined);
      else if (chosen) send(chosen);
    },
  };
}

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
