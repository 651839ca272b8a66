"use client";

import { EmptyCard, LinkButton, PageHeader } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { GroupsCard } from "./groups/groups-card";
import { LiveTiles } from "./live-tiles";
import { PlayingCard } from "./playing-card";

export function LiveScreen() {
  const t = useTranslations("live");
  const action = <LinkButton href="/learners">{t("empty.action")}</LinkButton>;
  return (
    <>
      <PageHeader title={t("title")} description={t("description")} />
      <PlayingCard
        show={(rows) => <LiveTiles rows={rows} />}
        whenNobody={
          <EmptyCard icon={Radio} title={t("empty.title")} action={action}>
            {t("empty.body")}
          </EmptyCard>
        }
      />
      <GroupsCard />
    </>
  );
}
