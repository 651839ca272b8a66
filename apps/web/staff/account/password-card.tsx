import { MIN_PASSWORD_LENGTH, passwordChangeInput } from "@playpath/clinic/inputs";
import { Card, PasswordField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { StackedForm } from "@/shared/forms/stacked-form";
import { useDraft } from "@/shared/forms/use-draft";
import { type Account, CARD_BUTTON } from "./details-card";

export function PasswordCard({ account }: { account: Account }) {
  const { hasPassword, mayHavePassword } = account;
  const t = useTranslations("account.password");
  const [changes, setChanges] = useState(0);
  const onChanged = () => setChanges(changes + 1);
  if (!mayHavePassword) return <Card title={t("title")}>{t("barred")}</Card>;
  return (
    <Card title={t("title")} description={t(hasPassword ? "description" : "none")}>
      <PasswordForm key={changes} hasPassword={hasPassword} onChanged={onChanged} />
    </Card>
  );
}

function PasswordForm({ hasPassword, onChanged }: { hasPassword: boolean; onChanged: () => void }) {
  const t = useTranslations("account.password");
  const draft = useDraft(passwordChangeInput, { current: "", password: "" });
  const change = useSave(useTRPC().account.changePassword, {
    done: t("saved"),
    onSuccess: onChanged,
  });
  return (
    <StackedForm
      submitLabel={t(hasPassword ? "change" : "add")}
      button={CARD_BUTTON}
      saving={change}
      onSubmit={() => draft.submit(change.mutate)}
    >
      {hasPassword && (
        <PasswordField
          {...draft.field("current")}
          label={t("current")}
          autoComplete="current-password"
          isRequired
        />
      )}
      <PasswordField
        {...draft.field("password")}
        label={t("new")}
        hint={t("hint", { length: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        isRequired
      />
    </StackedForm>
  );
}
