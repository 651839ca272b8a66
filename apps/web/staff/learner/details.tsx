import { learnerInput } from "@playpath/clinic/inputs";
import { AVATARS, type AvatarName } from "@playpath/game-core";
import { Button, Checkbox, Notice, RadioGroup, Select, TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { type Inputs, type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import type { SharedEdit } from "@/shared/conflicts/shared-edit";
import { useLanguageName, useLibrary } from "@/shared/content/library";
import { FormDialog } from "@/shared/forms/dialogs";
import { type Saving, useDraft, useSave } from "@/shared/forms/form";
import { TimeZoneField } from "@/shared/forms/time-zone-field";
import type { Learner } from "@/shared/learners/learner";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { useDetailsEdit } from "./use-learner-edit";

type Details = Inputs["learners"]["add"];

interface DetailsDialogProps {
  title: string;
  /** Of the learner who is being edited. */
  learnerId?: string;
  initial: Details;
  submitLabel?: string;
  saving: Saving;
  /** Present when a colleague could save first. */
  edit?: SharedEdit;
  onSubmit: (details: Details) => void;
  onClose: () => void;
}

/** Asks for a learner's details, to add them or to change them. */
export function DetailsDialog({
  learnerId,
  initial,
  saving,
  edit,
  onSubmit,
  ...dialog
}: DetailsDialogProps) {
  const t = useTranslations("learners");
  const common = useTranslations("common");
  const languageName = useLanguageName();
  const library = useLibrary();
  const languages = new Set([
    initial.language,
    ...(library.data?.languages ?? []).map(({ key }) => key),
  ]);
  const sourceOf = (language: string) =>
    library.data?.languages.find(({ key }) => key === language)?.source ?? undefined;
  const draft = useDraft(learnerInput, { birthDate: "", ...initial });
  const similar = useSimilarCheck(draft.values, learnerId);
  const submit = () => draft.submit((details) => similar.before(() => onSubmit(details)));
  const optional = (label: string) => common("optional", { label });

  return (
    <FormDialog
      {...dialog}
      size="large"
      description={t("form.privacy")}
      autoComplete="off"
      saving={{
        isPending: saving.isPending || similar.isPending,
        error: similar.error ?? saving.error,
      }}
      onSubmit={submit}
    >
      {edit && <ConflictNotice edit={edit} mine={draft.values} className="mb-4" />}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...draft.field("firstName")} label={t("form.firstName")} isRequired autoFocus />
        <TextField {...draft.field("lastName")} label={optional(t("form.lastName"))} />
        <TextField
          {...draft.field("birthDate")}
          type="date"
          label={optional(t("form.birthDate"))}
        />
        <TextField {...draft.field("reference")} label={optional(t("form.reference"))} />
        <Select
          {...draft.field("language")}
          label={t("form.language")}
          hint={sourceOf(draft.values.language) ?? t("form.languageHint")}
          options={[...languages].map((value) => ({
            value,
            label: languageName(value),
            hint: sourceOf(value),
          }))}
        />
        <TimeZoneField {...draft.field("timeZone")} hint={t("form.timeZoneHint")} />
        <div className="sm:col-span-2">
          <AvatarField {...draft.field("avatar")} />
        </div>
      </div>
      {similar.warning}
    </FormDialog>
  );
}

export function EditLearnerDialog({ learner, onClose }: { learner: Learner; onClose: () => void }) {
  const t = useTranslations();
  const learnerId = learner.id;
  const { firstName, lastName, reference, birthDate, language, timeZone, avatar } = learner;
  const edit = useDetailsEdit(learner);
  const save = useSave(useTRPC().learners.edit, {
    done: (saved, sent) =>
      t(saved.avatar === sent.avatar ? "learners.saved" : "learners.savedButAvatar"),
    onSuccess: onClose,
    edit,
  });
  return (
    <DetailsDialog
      title={t("learners.edit")}
      learnerId={learnerId}
      initial={{ firstName, lastName, reference, birthDate, language, timeZone, avatar }}
      saving={save}
      edit={edit}
      onSubmit={(details) => {
        const { values, version } = edit.prepare(details);
        save.mutate({ ...values, learnerId, version });
      }}
      onClose={onClose}
    />
  );
}

const SHOWN_AT_FIRST = 12;

interface AvatarFieldProps {
  value: AvatarName;
  onChange(value: AvatarName): void;
}

/** Offers those that nobody else on the caseload has, for as long as there are any. */
function AvatarField(field: AvatarFieldProps) {
  const t = useTranslations("learners");
  const [own] = useState(field.value);
  const [showAll, setShowAll] = useState(false);
  const uses = useQuery(useTRPC().caseload.avatars.queryOptions()).data;
  const others = AVATARS.filter((name) => name !== own);
  const free = others.filter((name) => !uses?.[name]);
  const offered = [own, ...(free.length > 0 ? free : others)];
  const shown = offered.filter(
    (name, at) => showAll || at < SHOWN_AT_FIRST || name === field.value,
  );
  return (
    <>
      <RadioGroup
        {...field}
        look="swatches"
        label={t("form.avatar")}
        hint={t("form.avatarHint")}
        options={shown.map((value) => ({
          value,
          label: t(`avatars.${value}`),
          adornment: <Avatar name={value} size={44} />,
        }))}
      />
      {offered.length > SHOWN_AT_FIRST && (
        <Button
          size="small"
          className="mt-2"
          aria-expanded={showAll}
          onPress={() => setShowAll(!showAll)}
        >
          {t("form.moreAvatars")}
        </Button>
      )}
    </>
  );
}

type Similar = Outputs["learners"]["similar"];

const identityOf = ({ firstName, lastName, reference, birthDate }: Inputs["learners"]["similar"]) =>
  JSON.stringify([firstName, lastName, reference, birthDate]);

const anyIn = ({ yours, elsewhere }: Similar) => yours.length > 0 || elsewhere;

/** Holds a save back until the details match nobody, or the clinician has seen whom they match. */
function useSimilarCheck(typed: Inputs["learners"]["similar"], learnerId: string | undefined) {
  const identity = identityOf(typed);
  const [checked, setChecked] = useState<{ identity: string; similar: Similar }>();
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const [refusedFor, setRefusedFor] = useState<string>();
  const check = useMutation(useTRPC().learners.similar.mutationOptions({ meta: { reads: true } }));
  const similar = checked?.identity === identity ? checked.similar : undefined;
  const isAccepted = acceptedFor === identity;

  return {
    isPending: check.isPending,
    error: check.error,
    warning: similar && anyIn(similar) && (
      <Warning
        similar={similar}
        isAccepted={isAccepted}
        isRefused={refusedFor === identity && !isAccepted}
        onAccept={(ticked) => setAcceptedFor(ticked ? identity : undefined)}
      />
    ),
    /** A retry is not checked again, or it would find the learner whom it had just added. */
    before(save: () => void): void {
      if (similar && anyIn(similar) && !isAccepted) setRefusedFor(identity);
      else if (similar) save();
      else {
        const onSuccess = (found: Similar) => {
          setChecked({ identity, similar: found });
          if (!anyIn(found)) save();
        };
        check.mutate({ ...typed, learnerId }, { onSuccess });
      }
    },
  };
}

interface WarningProps {
  similar: Similar;
  isAccepted: boolean;
  isRefused: boolean;
  onAccept(ticked: boolean): void;
}

/** Going on takes a tick, which the second half of a double click cannot give. */
function Warning({ similar, isAccepted, isRefused, onAccept }: WarningProps) {
  const t = useTranslations("learners.similar");
  const format = useFormatter();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div ref={ref} role="alert" className="mt-4">
      <Notice tone="attention" title={t("title")}>
        <ul className="mb-2 space-y-1">
          {similar.yours.map(({ id, name, archived, shares }) => (
            <li key={id}>
              <Link href={learnerPath(id)} className="font-semibold text-primary underline">
                <bdi>{name}</bdi>
              </Link>{" "}
              {t(archived ? "archived" : "yours", {
                shares: format.list(shares.map((ground) => t(`grounds.${ground}`))),
              })}
            </li>
          ))}
          {similar.elsewhere && <li>{t("elsewhere")}</li>}
        </ul>
        <Checkbox
          label={t("accept")}
          isSelected={isAccepted}
          onChange={onAccept}
          error={isRefused ? t("mustAccept") : undefined}
        />
      </Notice>
    </div>
  );
}
