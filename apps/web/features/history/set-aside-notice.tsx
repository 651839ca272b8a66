"use client";

import { Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/features/api/trpc";

export function SetAsideNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("history");
  const { data } = useQuery(useTRPC().history.setAside.queryOptions({ learnerId }));
  if (!data?.held.events) return null;
  return <Notice tone="attention" title={t("held.title", { count: data.held.events })} />;
}
