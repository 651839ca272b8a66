import { renameSelfInput } from "@playpath/clinic/inputs";
import { Button, Card, Form, TextField, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";

export function DetailsCard({ account }: { account: Outputs["account"]["get"] }) {
  const t = useTranslations();
  const [toast, router] = [useToast(), useRouter()];
  const draft = useDraft(renameSelfInput.pick({ name: true }), { name: account.name });
  const rename = useMutation(
    useTRPC().account.rename.mutationOptions({
      meta: { refreshesOnConflict: true },
      onSuccess() {
        toast({ message: t("account.details.saved") });
        router.refresh();
      },
    }),
  );
  const list = account.disciplines.map((one) => t(`reviews.disciplines.${one}`)).join(", ");

  return (
    <Card
      title={t("account.details.title")}
      description={t("account.details.email", { email: account.email })}
    >
      <Form
        onSubmit={() => draft.submit(({ name }) => rename.mutate({ name, from: account.name }))}
        className="flex flex-col gap-4"
      >
        <TextField
          {...draft.field("name")}
          label={t("account.details.name")}
          autoComplete="name"
          isRequired
        />
        <div className="text-muted text-sm">
          {list && <p>{t("account.details.disciplines", { list })}</p>}
          <p>{t("account.details.admin")}</p>
        </div>
        <FailureNotice error={rename.error} />
        <Button type="submit" isPending={rename.isPending} className="self-start">
          {t("common.save")}
        </Button>
      </Form>
    </Card>
  );
}
