import { type NewLanguageInput, newLanguageInput } from "@playpath/clinic/inputs";
import { Button, Checkbox, ComboBox, Dialog, DialogActions, Form, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useLocale, useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { AlreadyDrafted, useOpenDrafts } from "../already-drafted";
import { useOpeningDraft } from "../use-opening-draft";
import { DirectionField } from "./direction-field";
import { namedLanguages, usualDirection } from "./tags";

const BLANK: NewLanguageInput = { language: "", direction: "ltr" };

export function NewLanguageDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("studio.newLanguage");
  const common = useTranslations("common");
  const locale = useLocale();
  const options = useMemo(() => namedLanguages(locale), [locale]);
  const [byTag, setByTag] = useState(false);
  const form = useDraft(newLanguageInput, BLANK);
  const start = useMutation(useTRPC().studio.startLanguage.mutationOptions(useOpeningDraft()));
  const isPending = start.isPending || start.isSuccess;
  const namesake = useOpenDrafts().find(
    ({ kind, key }) => kind === "locale" && key === form.values.language,
  );

  const { value, error } = form.field("language");
  const language = {
    value,
    error: error && t(byTag ? "badTag" : "needed"),
    onChange(tag: string) {
      form.field("language").onChange(tag);
      form.field("direction").onChange(usualDirection(tag));
    },
  };
  return (
    <Dialog title={t("title")} description={t("lead")} onClose={onClose}>
      <Form onSubmit={() => isPending || form.submit(start.mutate)} autoComplete="off">
        <div className="flex flex-col gap-4">
          {byTag ? (
            <TextField {...language} label={t("tag")} hint={t("tagHint")} />
          ) : (
            <ComboBox
              {...language}
              label={t("name")}
              options={options}
              emptyMessage={t("noMatch")}
            />
          )}
          {namesake && !isPending && <AlreadyDrafted draft={namesake} />}
          <Checkbox label={t("byTag")} isSelected={byTag} onChange={setByTag} />
          <DirectionField {...form.field("direction")} />
        </div>
        <DialogActions>
          <FailureNotice error={start.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={isPending}>
            {t("submit")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
