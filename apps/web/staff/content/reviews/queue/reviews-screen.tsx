"use client";

import { DISCIPLINES, type Discipline } from "@playpath/clinic/inputs";
import { PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { DownloadLink } from "@/shared/staff-pages/download-link";
import { Loaded } from "@/shared/staff-pages/loaded";
import { ChangesAskedFor, WithdrawnNotice } from "./attention";
import { DisciplineNav } from "./discipline-nav";
import { DisciplineQueue } from "./discipline-queue";
import { type Queue, rowsIn } from "./items";
import { PilotSetting } from "./pilot-setting";

const firstOf = (queue: Queue) =>
  queue.me.disciplines.find((own) =>
    rowsIn(queue, own).some(({ status }) => status === "waiting"),
  ) ??
  queue.me.disciplines[0] ??
  DISCIPLINES[0];

export function ReviewsScreen({ discipline }: { discipline?: Discipline }) {
  const t = useTranslations("reviews");
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        actions={<DownloadLink href="/api/games-list">{t("gamesList")}</DownloadLink>}
      />
      <Loaded query={useQuery(useTRPC().reviews.queue.queryOptions())} skeleton="h-96">
        {(queue) => {
          const shown = discipline ?? firstOf(queue);
          return (
            <div className="flex flex-col gap-6">
              <PilotSetting forbidden={queue.pilotsForbidden} />
              <WithdrawnNotice withdrawn={queue.withdrawn} />
              <ChangesAskedFor items={queue.items} />
              <div className="grid items-start gap-4 xl:grid-cols-[15rem_1fr] xl:gap-6">
                <DisciplineNav queue={queue} current={shown} />
                <DisciplineQueue key={shown} queue={queue} discipline={shown} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
