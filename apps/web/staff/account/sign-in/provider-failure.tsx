import { Notice } from "@playpath/ui";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";

const CAUSES = new Map<string, "refused" | "stale" | "taken">([
  ["AccessDenied", "refused"],
  ["Stale", "stale"],
  ["Taken", "taken"],
]);

/** next-auth comes back from the provider with the cause in the address. */
export function ProviderFailure({ name }: { name: string }) {
  const t = useTranslations("signIn.provider");
  const error = useSearchParams().get("error");
  if (!error) return null;
  return (
    <Notice tone="danger" className="mb-4">
      {t(CAUSES.get(error) ?? "failed", { name })}
    </Notice>
  );
}
