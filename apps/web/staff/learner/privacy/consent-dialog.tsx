import {
  CONSENT_PURPOSES,
  type ConsentPurpose,
  consentInput,
  RELATIONSHIPS,
  type Relationship,
} from "@playpath/clinic/inputs";
import { calendarDay } from "@playpath/game-core";
import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  Form,
  Select,
  TextField,
  useToast,
} from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useProfile } from "@/shared/staff-pages/profile";

export function ConsentDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("privacy.consent");
  const common = useTranslations("common");
  const toast = useToast();
  const { timeZone } = useProfile().clinic;
  const draft = useDraft(consentInput, () => ({
    learnerId,
    purposes: [] as ConsentPurpose[],
    givenBy: "",
    relationship: null as Relationship | null,
    givenOn: calendarDay(Date.now(), timeZone),
    note: "",
  }));
  const save = useMutation(
    useTRPC().privacy.recordConsent.mutationOptions({
      onSuccess({ outdated }) {
        toast({ message: t(outdated ? "outdated" : "recorded") });
        onClose();
      },
    }),
  );
  const purposes = draft.field("purposes");
  const needsNote = purposes.value.includes("other");

  return (
    <Dialog title={t("record")} onClose={onClose}>
      <Form onSubmit={() => save.isPending || draft.submit(save.mutate)}>
        <div className="grid gap-4 sm:grid-cols-2">
          <fieldset className="sm:col-span-2">
            <legend className="mb-1 font-semibold text-sm">{t("purpose")}</legend>
            {CONSENT_PURPOSES.map((purpose) => (
              <Checkbox
                key={purpose}
                label={t(`purposes.${purpose}`)}
                isSelected={purposes.value.includes(purpose)}
                error={purpose === CONSENT_PURPOSES.at(-1) ? purposes.error : undefined}
                onChange={(ticked) => {
                  const others = purposes.value.filter((other) => other !== purpose);
                  purposes.onChange(ticked ? [...others, purpose] : others);
                }}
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
        <DialogActions>
          <FailureNotice error={save.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {t("record")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
