import { DISCIPLINES, type InviteInput, inviteInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Checkbox, Notice, Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { type Draft, tickFor, useDraft, useSave } from "@/shared/forms/form";
import { isPractising, type MadeLink, type Person, type PersonDialogProps } from "./person-row";

const NEWCOMER: InviteInput = {
  name: "",
  email: "",
  isClinician: true,
  isAdmin: false,
  disciplines: [],
};

interface InviteDialogProps {
  sendsEmail: boolean;
  onLink: (link: MadeLink) => void;
  onClose: () => void;
}

export function InviteDialog({ sendsEmail, onLink, onClose }: InviteDialogProps) {
  const t = useTranslations("people");
  const draft = useDraft(inviteInput, NEWCOMER);
  const invite = useSave(useTRPC().people.invite, { onSuccess: onLink });
  return (
    <FormDialog
      title={t("invite")}
      description={t(sendsEmail ? "form.byEmail" : "form.byLink")}
      submitLabel={t(sendsEmail ? "form.send" : "form.make")}
      {...draft.sentTo(invite)}
      onClose={onClose}
    >
      <PersonFields field={draft.field} />
    </FormDialog>
  );
}

export function EditDialog({ person, people, onClose }: PersonDialogProps) {
  const t = useTranslations();
  const draft = useDraft<InviteInput, InviteInput>(inviteInput, person);
  const successor = useSuccessor(person, people);
  const leavesCaseload = person.isClinician && !draft.values.isClinician;
  const isOvertaken = people.find(({ id }) => id === person.id)?.version !== person.version;
  const edit = useSave(useTRPC().people.edit, {
    meta: { leavesPage: person.isYou, refreshesOnConflict: true },
    done: (_saved, { name }) =>
      person.isYou ? "" : t("people.form.saved", { name: isolate(name) }),
    // The rail, and this very page, depend on one's own roles.
    onSuccess: () => (person.isYou ? window.location.reload() : onClose()),
  });
  function save(details: InviteInput) {
    const send = (successorId?: string) =>
      edit.mutate({ ...details, staffId: person.id, version: person.version, successorId });
    if (leavesCaseload) successor.submit(send);
    else send();
  }

  return (
    <FormDialog
      title={t("people.form.editTitle", { name: isolate(person.name) })}
      saving={edit}
      onSubmit={() => draft.submit(save)}
      onClose={onClose}
    >
      <PersonFields field={draft.field}>{leavesCaseload && successor.field}</PersonFields>
      {edit.error !== null && isOvertaken && (
        <Notice tone="attention" className="mt-4">
          {t("people.form.overtaken")}
        </Notice>
      )}
    </FormDialog>
  );
}

interface PersonFieldsProps {
  field: Draft<InviteInput>["field"];
  /** What follows from a change of role. */
  children?: ReactNode;
}

function PersonFields({ field, children }: PersonFieldsProps) {
  const t = useTranslations("people.form");
  const nameOf = useTranslations("reviews.disciplines");
  const held = field("disciplines");
  function role(name: "isClinician" | "isAdmin") {
    const { value, ...rest } = field(name);
    return { isSelected: value, ...rest };
  }

  return (
    <div className="flex flex-col gap-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("name")} label={t("name")} autoComplete="off" isRequired autoFocus />
        <TextField
          {...field("email")}
          label={t("email")}
          inputMode="email"
          autoComplete="off"
          isRequired
        />
      </div>
      <fieldset>
        <legend className="mb-1 font-semibold text-sm">{t("roles")}</legend>
        <Checkbox {...role("isClinician")} label={t("clinician")} hint={t("clinicianHint")} />
        <Checkbox {...role("isAdmin")} label={t("admin")} hint={t("adminHint")} className="mt-1" />
      </fieldset>
      {children}
      <fieldset>
        <legend className="font-semibold text-sm">{t("disciplines")}</legend>
        <p className="mb-1 text-muted text-sm">{t("disciplinesHint")}</p>
        <div className="grid gap-x-4 sm:grid-cols-2">
          {DISCIPLINES.map((one) => (
            <Checkbox key={one} label={nameOf(one)} {...tickFor(held, one)} />
          ))}
        </div>
      </fieldset>
    </div>
  );
}

const NOBODY = "nobody";

/** The choice of who takes over a leaver's caseload. It is needed only if a learner would be left alone. */
function useSuccessor(leaver: Person, people: Person[]) {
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
