import { Button } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { signIn } from "next-auth/react";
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
