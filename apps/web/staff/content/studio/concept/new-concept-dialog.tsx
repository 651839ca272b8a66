import { keyFrom, newConceptInput } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, Form, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useLibrary } from "@/shared/content/library";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { AlreadyDrafted, useOpenDrafts } from "../already-drafted";
import { useOpeningDraft } from "../use-opening-draft";
import { CategoryField } from "./category-field";

export function NewConceptDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("studio.newConcept");
  const common = useTranslations("common");
  const library = useLibrary();
  const form = useDraft(newConceptInput, { name: "", category: "" });
  const start = useMutation(useTRPC().studio.startConcept.mutationOptions(useOpeningDraft()));
  const isPending = start.isPending || start.isSuccess;
  const wanted = keyFrom(form.values.name);
  const namesake = useOpenDrafts().find(
    ({ kind, key, label }) =>
      kind === "concept" && wanted && [key, keyFrom(label)].includes(wanted),
  );
  return (
    <Dialog title={t("title")} description={t("lead")} onClose={onClose}>
      <Form onSubmit={() => isPending || form.submit(start.mutate)} autoComplete="off">
        <div className="flex flex-col gap-4">
          <TextField {...form.field("name")} label={t("name")} hint={t("nameHint")} autoFocus />
          {namesake && !isPending && <AlreadyDrafted draft={namesake} />}
          <CategoryField {...form.field("category")} concepts={library.data?.concepts ?? []} />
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
