import { PasswordField } from "@playpath/ui";
import { useTranslations } from "next-intl";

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
