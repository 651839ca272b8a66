import { Badge, Card, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";

const MEGABYTE = 1_000_000;

export function ClubStorageCard() {
  const t = useTranslations("people.security.club");
  const { data } = useQuery(useTRPC().people.clubStorage.queryOptions());
  if (!data) return null;
  const { usedBytes, ceilingBytes, players, isFull, isDiskLow } = data;
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        <Badge tone={isFull ? "attention" : "success"}>{t(isFull ? "full" : "hasRoom")}</Badge>
      }
      className="md:col-span-2"
    >
      <p>{t("used", { used: usedBytes / MEGABYTE, ceiling: ceilingBytes / MEGABYTE, players })}</p>
      {isFull && (
        <Notice tone="attention" className="mt-4">
          {t(isDiskLow ? "diskLow" : "atCeiling")}
        </Notice>
      )}
    </Card>
  );
}
