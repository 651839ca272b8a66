import { Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";

/** Says what handing this device over does, and warns whoever could not take it back. */
export function LockHint({ id }: { id: string }) {
  const t = useTranslations();
  const { data: account } = useQuery(useTRPC().account.get.queryOptions());
  const couldNotUnlock = account && !account.hasPassword && !account.isProofDated;
  return (
    <div id={id} className="mt-2 text-muted text-sm">
      {t("links.playHereHint")}
      {couldNotUnlock && account.provider && (
        <Notice tone="attention" className="mt-2">
          {t("account.provider.undated", { name: account.provider })}
        </Notice>
      )}
    </div>
  );
}
