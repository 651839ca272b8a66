"use client";

import { Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/features/api/trpc";

export function ConceptResults({ learnerId }: { learnerId: string; timeZone: string }) {
  const t = useTranslations("results");
  const { data } = useQuery(useTRPC().concepts.results.queryOptions({ learnerId }));
  const played = data?.teaching.filter(({ levels }) => levels.length > 0) ?? [];
  if (played.length === 0) return null;
  return (
    <Card title={t("title")}>
      {played.map(({ assignmentId, level }) => (
        <p key={assignmentId}>{t("level", { level })}</p>
      ))}
    </Card>
  );
}
