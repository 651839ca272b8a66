import { renameSelfInput } from "@playpath/clinic/inputs";
import { Card, TextField } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { StackedForm } from "@/shared/forms/stacked-form";
import { useDraft } from "@/shared/forms/use-draft";

export type Account = Outputs["account"]["get"];

export const CARD_BUTTON = { variant: "secondary", className: "self-start" } as const;

export function DetailsCard({ account }: { account: Account }) {
  const t = useTranslations();
  const router = useRouter();
  const draft = useDraft(renameSelfInput.pick({ name: true }), { name: account.name });
  const rename = useSave(useTRPC().account.rename, {
    meta: { refreshesOnConflict: true },
    done: t("account.details.saved"),
    onSuccess: () => router.refresh(),
  });
  const list = account.disciplines.map((one) => t(`reviews.disciplines.${one}`)).join(", ");

  return (
    <Card
      title={t("account.details.title")}
      description={t("account.details.email", { email: account.email })}
    >
      <StackedForm
        submitLabel={t("common.save")}
        button={CARD_BUTTON}
        saving={rename}
        onSubmit={() => draft.submit(({ name }) => rename.mutate({ name, from: account.name }))}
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
      </StackedForm>
    </Card>
  );
}
