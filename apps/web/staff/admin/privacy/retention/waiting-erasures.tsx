import { Badge } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";

/** For an admin, beside each link that leads to the requests. */
export function WaitingErasures({ className }: { className: string }) {
  const t = useTranslations("privacy.requests");
  const count = useQuery(useTRPC().privacy.erasureRequests.queryOptions()).data?.length;
  if (!count) return null;
  return (
    <span className={className}>
      <Badge tone="attention">
        {count} <span className="sr-only">{t("waiting", { count })}</span>
      </Badge>
    </span>
  );
}
