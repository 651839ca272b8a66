"use client";

import { Button, Disclosure, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { pressTo, useAction } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { useProfile } from "@/shared/staff-pages/profile";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

type SetAside = Outputs["history"]["setAside"];

export function SetAsideNotice({ learnerId }: { learnerId: string }) {
  const query = useQuery(useTRPC().history.setAside.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ lostConcerns, held, quarantined }) => (
        <>
          {lostConcerns.map((concern) => (
            <LostConcern key={concern.playSessionId} {...concern} />
          ))}
          <Held learnerId={learnerId} {...held} />
          <Quarantined learnerId={learnerId} {...quarantined} />
        </>
      )}
    </Loaded>
  );
}

/** Receipt happens at the clinic, so it is told on the clinic's clock. */
const useReceiptTime = () => usePlayTime(useProfile().clinic.timeZone).moment;

function LostConcern({ learner, playSessionId, reportedAt }: SetAside["lostConcerns"][number]) {
  const t = useTranslations("history.lostConcern");
  const moment = useReceiptTime();
  const markSeen = useAction(useTRPC().history.markLostConcernSeen, { done: t("seen") });
  return (
    <Notice
      tone="danger"
      title={t("title")}
      button={{
        label: t("markSeen"),
        ...pressTo(markSeen, { learnerId: learner.id, playSessionId }),
      }}
    >
      {t("body", { when: moment(reportedAt) })}
    </Notice>
  );
}

function Held({ learnerId, events, lastReceivedAt }: { learnerId: string } & SetAside["held"]) {
  const t = useTranslations("history.held");
  const moment = useReceiptTime();
  const settle = useAction(useTRPC().history.settleHeld, {
    done: (_answer, { accept }) => t(accept ? "accepted" : "declined"),
  });
  if (lastReceivedAt === null) return null;
  const choice = (accept: boolean) => (
    <Button
      size="small"
      variant={accept ? "primary" : "secondary"}
      isPending={settle.isPending && settle.variables?.accept === accept}
      isDisabled={settle.isPending && settle.variables?.accept !== accept}
      onPress={() => settle.mutate({ learnerId, accept })}
    >
      {t(accept ? "accept" : "decline")}
    </Button>
  );
  return (
    <Notice
      tone="attention"
      title={t("title", { count: events })}
      action={
        <div className="flex gap-2">
          {choice(false)}
          {choice(true)}
        </div>
      }
    >
      {t("body", { when: moment(lastReceivedAt) })}
    </Notice>
  );
}

function Quarantined({
  learnerId,
  events,
  latest,
}: { learnerId: string } & SetAside["quarantined"]) {
  const t = useTranslations("history.quarantined");
  const moment = useReceiptTime();
  const dismiss = useAction(useTRPC().history.dismissQuarantined, { done: t("dismissed") });
  const [newest] = latest;
  if (!newest) return null;
  const shown = latest.length === events ? "all" : "some";
  return (
    <Notice
      tone="attention"
      title={t("title", { count: events })}
      button={{
        label: t("dismiss"),
        ...pressTo(dismiss, { learnerId, through: newest.receivedAt }),
      }}
    >
      {t("body")}
      <Disclosure title={t("reasons", { shown, count: latest.length })}>
        <ul className="divide-y rounded-base bg-card px-4">
          {latest.map(({ id, reason, raw, receivedAt }) => (
            <li key={id} className="pt-3 pb-1">
              <p className="text-muted">{moment(receivedAt)}</p>
              <p>{reason}</p>
              <Disclosure title={t("raw")}>
                <code className="block pb-2 text-xs">{raw}</code>
              </Disclosure>
            </li>
          ))}
        </ul>
      </Disclosure>
    </Notice>
  );
}
