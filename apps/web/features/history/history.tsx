"use client";

import { Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import { useTRPC } from "@/features/api/trpc";

export function History({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const t = useTranslations("history");
  const format = useFormatter();
  const { data } = useQuery(useTRPC().history.list.queryOptions({ learnerId }));
  return (
    <Card title={t("title")}>
      {data?.playSessions.map(({ id, startedAt }) => (
        <p key={id}>{format.dateTime(new Date(startedAt), { dateStyle: "medium", timeZone })}</p>
      ))}
    </Card>
  );
}
