import { ATTRIBUTES } from "@playpath/game-core/cards";
import { Card, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { clockText } from "@/kits/cards/match/play-time";
import { useTRPC } from "@/shared/api/trpc";
import { ChangeRow, Timeline } from "@/shared/results/play-session";
import { Loaded } from "@/shared/staff-pages/load-states";
import { ClaimRow } from "../results/claim-row";
import { type GroupRecord, useGroupDescription } from "./wording";

const REFRESH_MS = 10_000;

export function GroupPlaySession({ playSessionId }: { playSessionId: string }) {
  const t = useTranslations("groups.record");
  const query = useQuery(
    useTRPC().groups.playSession.queryOptions(
      { playSessionId },
      { refetchInterval: ({ state }) => state.data?.summary.stopReason === null && REFRESH_MS },
    ),
  );
  return (
    <Loaded query={query}>
      {(record) =>
        record.events.some(({ payload }) => "outsideRound" in payload) ? (
          <Notice>{t("outsideRound")}</Notice>
        ) : (
          <>
            <Notice>{t("apart")}</Notice>
            <Round {...record} />
            <Entries events={record.events} />
          </>
        )
      }
    </Loaded>
  );
}

function Round({ settings, summary }: GroupRecord) {
  const t = useTranslations("groups.record");
  const attributes = useTranslations("setResults.attribute");
  const { setsFound, groupSets, trials, errors } = summary;
  const wrong = trials - setsFound;
  return (
    <Card title={t("title")} description={useGroupDescription(settings).facts.join(" · ")}>
      <dl className="grid max-w-2xl grid-cols-3 gap-4">
        <Figure name={t("own")} value={setsFound} />
        <Figure name={t("group")} value={groupSets ?? t("pending")} />
        <Figure name={t("wrong")} value={wrong} />
      </dl>
      <p className="mt-2 text-muted text-sm">{t("groupHint")}</p>
      {wrong > 0 && (
        <>
          <h3 className="mt-5 mb-2 font-semibold text-sm">{t("errors")}</h3>
          <dl className="grid max-w-2xl grid-cols-4 gap-4">
            {ATTRIBUTES.map((name) => (
              <Figure key={name} name={attributes(name)} value={errors[name]} />
            ))}
          </dl>
        </>
      )}
    </Card>
  );
}

function Figure({ name, value }: { name: string; value: number | string }) {
  return (
    <div className="flex flex-col justify-between">
      <dt className="text-muted text-sm">{name}</dt>
      <dd className="font-bold text-2xl tabular-nums">{value}</dd>
    </div>
  );
}

type Claim = Extract<GroupRecord["events"][number], { kind: "claim" }>["payload"];

function Entries({ events }: Pick<GroupRecord, "events">) {
  const t = useTranslations();
  const claimed = events.some(({ kind }) => kind === "claim");
  return (
    <Timeline
      title={t("setClaims.title")}
      description={t(claimed ? "groups.record.lead" : "groups.record.none")}
    >
      {events.map((event) => {
        if (event.kind === "stop") return null;
        if (event.kind === "claim") return <GroupClaim key={event.seq} {...event.payload} />;
        return (
          <ChangeRow key={event.seq} icon={Radio}>
            <strong>{t(`groups.record.override.${event.payload.action}`)}</strong>
          </ChangeRow>
        );
      })}
    </Timeline>
  );
}

function GroupClaim({ atMs, latencyMs, board, cards, correct, broken }: Claim) {
  const t = useTranslations("groups.record");
  const dealt = board.filter((card) => card !== null);
  return (
    <ClaimRow
      className="@2xl:grid-cols-[4rem_17rem_1fr]"
      outcome={correct ? "independent" : "wrong"}
      label={correct ? t("right") : undefined}
      broken={broken}
      details={t("latency", { seconds: Math.round(latencyMs / 100) / 10 })}
      found={cards}
      dealt={dealt}
      slots={cards.map((card) => dealt.indexOf(card))}
    >
      <strong className="text-base tabular-nums">{clockText(atMs)}</strong>
    </ClaimRow>
  );
}
