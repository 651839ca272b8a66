import { Dialog, PasswordField, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { DialogDone, FormDialog } from "@/shared/forms/dialogs";
import { EnrolmentForm, type Offer, RecoveryCodes } from "./sign-in/authenticator-screens";

interface CurrentPasswordProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  autoFocus?: boolean;
}

export function CurrentPassword(props: CurrentPasswordProps) {
  const t = useTranslations();
  return (
    <PasswordField
      {...props}
      hint={t("account.totp.confirm")}
      autoComplete="current-password"
      isRequired
    />
  );
}

export type TotpChange = "add" | "move" | "newCodes" | "remove";

interface TotpDialogProps {
  change: TotpChange;
  hasPassword: boolean;
  onClose: () => void;
}

/** Asks for the password, then shows whichever the change needs of a new key and new codes. */
export function TotpDialog({ change, hasPassword, onClose }: TotpDialogProps) {
  const t = useTranslations("account");
  const [toast, { account }] = [useToast(), useTRPCClient()];
  const [password, setPassword] = useState("");
  const [offer, setOffer] = useState<Offer>();
  const [codes, setCodes] = useState<string[]>();
  const confirm = useMutation({
    async mutationFn() {
      if (change === "newCodes") {
        setCodes((await account.replaceRecoveryCodes.mutate({ password })).recoveryCodes);
      } else if (change === "remove") {
        await account.removeTotp.mutate({ password });
        toast({ message: t("totp.removed") });
        onClose();
      } else {
        setOffer(await account.offerTotp.mutate({ password }));
      }
    },
  });
  const frame = { size: "small", onClose } as const;
  const title = t(`totp.${change === "remove" ? "removeTitle" : change}`);

  if (codes) {
    return (
      <Dialog {...frame} title={t("recovery.title")} description={t("recovery.body")}>
        <RecoveryCodes codes={codes} />
        <DialogDone label={t("totp.done")} onPress={onClose} />
      </Dialog>
    );
  }
  if (offer) {
    return (
      <Dialog {...frame} title={title}>
        <EnrolmentForm offer={offer} onEnrolled={setCodes} />
      </Dialog>
    );
  }
  const note = change === "newCodes" || change === "remove" ? t(`totp.${change}Note`) : undefined;
  return (
    <FormDialog
      {...frame}
      title={title}
      description={note}
      submitLabel={t(change === "remove" ? "totp.remove" : "totp.continue")}
      saving={confirm}
      onSubmit={confirm.mutate}
    >
      {hasPassword && (
        <CurrentPassword
          value={password}
          onChange={setPassword}
          label={t("password.current")}
          autoFocus
        />
      )}
    </FormDialog>
  );
}
