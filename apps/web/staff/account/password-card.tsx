import { MIN_PASSWORD_LENGTH, passwordChangeInput } from "@playpath/clinic/inputs";
import { Button, Card, Form, PasswordField, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";

export function PasswordCard({ account }: { account: Outputs["account"]["get"] }) {
  const { hasPassword, mayHavePassword } = account;
  const t = useTranslations("account.password");
  const toast = useToast();
  const [changes, setChanges] = useState(0);
  function onChanged() {
    toast({ message: t("saved") });
    setChanges(changes + 1);
  }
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
  const change = useMutation(
    useTRPC().account.changePassword.mutationOptions({ onSuccess: onChanged }),
  );
  return (
    <Form onSubmit={() => draft.submit(change.mutate)} className="flex flex-col gap-4">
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
      <FailureNotice error={change.error} />
      <Button type="submit" isPending={change.isPending} className="self-start">
        {t(hasPassword ? "change" : "add")}
      </Button>
    </Form>
  );
}
