"use client";

import { Notice } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { keyOf, usePlayingNow } from "@/shared/staff-pages/use-playing-now";
import { PlayingLinks, WhatAndSince } from "./playing-list";

export function PlayingNowNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("live");
  const { data = [], isError } = usePlayingNow(learnerId);
  // The region is always present, so that a screen reader hears when play starts.
  return (
    <div role="status" className="space-y-2 empty:sr-only">
      {isError ? (
        <Notice tone="attention" title={t("lost")} />
      ) : (
        data.map((row) => (
          <Notice
            key={keyOf(row)}
            tone="primary"
            icon={Radio}
            title={t("playingNow")}
            action={<PlayingLinks playing={row} />}
          >
            <WhatAndSince playing={row} />
          </Notice>
        ))
      )}
    </div>
  );
}
