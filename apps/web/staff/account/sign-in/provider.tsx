import { Button, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { signIn } from "next-auth/react";
import { useTranslations } from "next-intl";
import { useFailureToast } from "@/shared/staff-pages/failure";

export function ProviderButton({ label, returnTo }: { label: string; returnTo: () => string }) {
  const leave = useMutation({
    mutationFn: () => signIn("oidc", { callbackUrl: returnTo() }),
    onError: useFailureToast(),
  });
  return (
    <Button
      icon={Building2}
      isPending={leave.isPending}
      onPress={() => leave.mutate()}
      className="mt-3 w-full"
    >
      {label}
    </Button>
  );
}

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
