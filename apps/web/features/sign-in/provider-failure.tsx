import { Notice } from "@playpath/ui";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";

/** next-auth comes back from the provider with the cause in the address. */
export function ProviderFailure({ name }: { name: string }) {
  const t = useTranslations("signIn.provider");
  const error = useSearchParams().get("error");
  if (!error) return null;
  return (
    <Notice tone="danger" className="mb-4">
      {error === "AccessDenied" ? t("refused") : t("failed", { name })}
    </Notice>
  );
}
