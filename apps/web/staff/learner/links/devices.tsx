import { Badge, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Hourglass, TabletSmartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { Loaded } from "@/shared/staff-pages/load-states";
import { FoldedList } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

const WAITING_POLL_MS = 10_000;

/** Asks again only while there is something to wait for: a first device, or one that is behind. */
const useDevices = (learnerId: string) =>
  useQuery(
    useTRPC().links.devices.queryOptions(
      { learnerId },
      {
        refetchInterval: ({ state: { data } }) =>
          data?.length && data.every(({ upToDate }) => upToDate) ? false : WAITING_POLL_MS,
      },
    ),
  );

export function Devices({ learner }: { learner: Learner }) {
  const t = useTranslations("links.devices");
  const { moment } = usePlayTime(learner.timeZone);
  const none = <p className="text-muted text-sm">{t("none")}</p>;
  return (
    <div className="border-t pt-5">
      <h3 className="font-semibold">{t("title")}</h3>
      <Loaded query={useDevices(learner.id)} skeleton="h-5" empty={none}>
        {(devices) => (
          <FoldedList items={devices} className="mt-2 flex flex-col gap-3">
            {({ id, pairedAt, receivedAt, upToDate }, index) => (
              <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <TabletSmartphone size={24} className="shrink-0 text-muted max-sm:hidden" />
                <div className="min-w-0 flex-1 basis-56 text-sm">
                  <p className="font-semibold">{t("name", { number: index + 1 })}</p>
                  <p className="text-muted">
                    {t("paired", { moment: moment(pairedAt) })}
                    {receivedAt && ` · ${t("received", { moment: moment(receivedAt) })}`}
                  </p>
                </div>
                <Badge
                  tone={upToDate ? "success" : "attention"}
                  icon={upToDate ? CircleCheck : Hourglass}
                >
                  {t(upToDate ? "upToDate" : "behind")}
                </Badge>
              </li>
            )}
          </FoldedList>
        )}
      </Loaded>
    </div>
  );
}

export function UndeliveredNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("links.devices");
  const behind = useDevices(learnerId).data?.filter(({ upToDate }) => !upToDate).length;
  if (!behind) return null;
  return (
    <Notice
      tone="attention"
      icon={Hourglass}
      title={t("behindTitle", { behind })}
      className="mx-4 mb-4 sm:mx-6"
    >
      {t("behindBody")}
    </Notice>
  );
}
