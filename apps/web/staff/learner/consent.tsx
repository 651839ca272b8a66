import {
  CONSENT_PURPOSES,
  type ConsentPurpose,
  consentInput,
  RELATIONSHIPS,
  type Relationship,
} from "@playpath/clinic/inputs";
import { calendarDay, isolate } from "@playpath/game-core";
import { Badge, Button, Checkbox, Disclosure, Select, TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { FileSignature } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog, DialogCard, FormDialog } from "@/shared/forms/dialogs";
import { tickFor, useDraft, useSave } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useClinicTime, useProfile } from "@/shared/staff-pages/profile";

type Consent = Outputs["privacy"]["consents"][number];

const TONES = { given: "success", withdrawn: "attention", replaced: "neutral" } as const;

function ConsentRow({ learnerId, consent }: { learnerId: string; consent: Consent }) {
  const t = useTranslations("privacy.consent");
  const dateOf = useClinicTime().date;
  const [withdrawing, setWithdrawing] = useState(false);
  const { id, purpose, withdrawnAt, withdrawnBy, note } = consent;
  const state = withdrawnAt ? "withdrawn" : consent.replaced ? "replaced" : "given";
  return (
    <li className="wrap-anywhere border-t py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2">
        <span className="font-semibold">{t(`purposes.${purpose}`)}</span>
        <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>
        {state === "given" && (
          <Button
            variant="quiet"
            size="small"
            className="-my-1 ms-auto -me-3"
            aria-label={t("withdrawLabel", { purpose: t(`purposes.${purpose}`) })}
            onPress={() => setWithdrawing(true)}
          >
            {t("withdraw")}
          </Button>
        )}
      </div>
      {note && <bdi className="block whitespace-pre-line text-sm">{note}</bdi>}
      <p className="text-muted text-sm">
        {t(consent.givenBy ? "given" : "givenUnnamed", {
          name: isolate(consent.givenBy),
          relationship: t(`relationships.${consent.relationship}`).toLowerCase(),
          date: dateOf(consent.givenOn),
          staff: isolate(consent.recordedBy ?? t("unknownStaff")),
        })}
      </p>
      {withdrawnAt && (
        <p className="text-muted text-sm">
          {t("withdrawnOn", {
            date: dateOf(withdrawnAt),
            staff: isolate(withdrawnBy ?? t("unknownStaff")),
          })}
        </p>
      )}
      {withdrawing && (
        <WithdrawalDialog
          {...{ learnerId, purpose }}
          consentId={id}
          onClose={() => setWithdrawing(false)}
        />
      )}
    </li>
  );
}

export function ConsentCard({ learnerId }: { learnerId: string }) {
  const t = useTranslations("privacy.consent");
  const consents = useQuery(useTRPC().privacy.consents.queryOptions({ learnerId }));
  const list = (some: readonly Consent[]) => (
    <ul>
      {some.map((consent) => (
        <ConsentRow key={consent.id} {...{ learnerId, consent }} />
      ))}
    </ul>
  );
  return (
    <DialogCard
      title={t("title")}
      description={t("lead")}
      button={{ icon: FileSignature, children: t("record") }}
      dialog={(onClose) => <ConsentDialog {...{ learnerId, onClose }} />}
    >
      <Loaded query={consents} skeleton="h-16" empty={<p>{t("none")}</p>}>
        {(all) => {
          const earlier = all.filter(({ replaced }) => replaced);
          return (
            <>
              {list(all.filter(({ replaced }) => !replaced))}
              {earlier.length > 0 && (
                <Disclosure title={t("earlier", { count: earlier.length })} className="mt-2">
                  {list(earlier)}
                </Disclosure>
              )}
            </>
          );
        }}
      </Loaded>
    </DialogCard>
  );
}

function ConsentDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("privacy.consent");
  const common = useTranslations("common");
  const { timeZone } = useProfile().clinic;
  const draft = useDraft(consentInput, () => ({
    learnerId,
    purposes: [] as ConsentPurpose[],
    givenBy: "",
    relationship: null as Relationship | null,
    givenOn: calendarDay(Date.now(), timeZone),
    note: "",
  }));
  const save = useSave(useTRPC().privacy.recordConsent, {
    done: ({ outdated }) => t(outdated ? "outdated" : "recorded"),
    onSuccess: onClose,
  });
  const purposes = draft.field("purposes");
  const needsNote = purposes.value.includes("other");

  return (
    <FormDialog
      title={t("record")}
      submitLabel={t("record")}
      {...draft.sentTo(save)}
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <fieldset className="sm:col-span-2">
          <legend className="mb-1 font-semibold text-sm">{t("purpose")}</legend>
          {CONSENT_PURPOSES.map((purpose) => (
            <Checkbox
              key={purpose}
              label={t(`purposes.${purpose}`)}
              {...tickFor(purposes, purpose)}
              error={purpose === CONSENT_PURPOSES.at(-1) ? purposes.error : undefined}
            />
          ))}
        </fieldset>
        <TextField
          {...draft.field("givenBy")}
          label={t("givenBy")}
          autoComplete="off"
          className="sm:col-span-2"
        />
        <Select
          {...draft.field("relationship")}
          label={t("relationship")}
          placeholder={t("choose")}
          options={RELATIONSHIPS.map((value) => ({ value, label: t(`relationships.${value}`) }))}
        />
        <TextField {...draft.field("givenOn")} label={t("givenOn")} type="date" />
        <TextField
          {...draft.field("note")}
          label={needsNote ? t("note") : common("optional", { label: t("note") })}
          hint={t("noteHint")}
          rows={2}
          className="sm:col-span-2"
        />
      </div>
    </FormDialog>
  );
}

interface WithdrawalDialogProps {
  learnerId: string;
  consentId: string;
  purpose: ConsentPurpose;
  onClose(): void;
}

/** This asks first because a link that it revokes stays dead. */
function WithdrawalDialog({ purpose, onClose, ...consent }: WithdrawalDialogProps) {
  const t = useTranslations("privacy.consent");
  const withdraw = useSave(useTRPC().privacy.withdrawConsent, {
    done: t("withdrawn"),
    onSuccess() {
      onClose();
      // The button that opened this has gone.
      requestAnimationFrame(() => focusSection("record"));
    },
  });
  return (
    <ConfirmDialog
      title={t("withdrawTitle")}
      description={t(`purposes.${purpose}`)}
      submitLabel={t("withdrawAction")}
      saving={withdraw}
      onConfirm={() => withdraw.mutate(consent)}
      onClose={onClose}
    >
      <p>{t(`effects.${purpose}`)}</p>
      <p className="mt-3">{t("keepsRecord")}</p>
    </ConfirmDialog>
  );
}
