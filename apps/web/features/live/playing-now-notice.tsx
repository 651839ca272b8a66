"use client";

import { Notice } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { usePlayingNow } from "./use-playing-now";

export function PlayingNowNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("live");
  const { data = [] } = usePlayingNow(learnerId);
  return data.map((row) => (
    <Notice key={row.assignmentId} tone="success" icon={Radio} title={t("playingNow")} />
  ));
}
