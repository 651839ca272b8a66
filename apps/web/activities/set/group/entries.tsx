import { faceOf } from "@playpath/game-core/cards";
import { Badge, Card } from "@playpath/ui";
import clsx from "clsx";
import { Check, Radio, X } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { CardFace } from "@/kits/cards/board/card-face";
import { clockText } from "@/kits/cards/match/play-time";
import { Dealt } from "../results/claim-row";
import type { GroupRecord } from "./description";

type Claim = Extract<GroupRecord["events"][number], { kind: "claim" }>["payload"];

const ROW = "border-t px-4 text-sm sm:px-6";

export function Entries({ events }: Pick<GroupRecord, "events">) {
  const t = useTranslations();
  const claimed = events.some(({ kind }) => kind === "claim");
  return (
    <Card
      flush
      title={t("setClaims.title")}
      description={t(claimed ? "groups.record.lead" : "groups.record.none")}
    >
      <ol className="@container">
        {events.map((event) => {
          if (event.kind === "stop") return null;
          if (event.kind === "claim") return <ClaimRow key={event.seq} {...event.payload} />;
          return (
            <li
              key={event.seq}
              className={clsx(ROW, "flex items-center gap-2 bg-info-soft py-2 text-info")}
            >
              <Radio size={18} className="shrink-0" />
              <strong>{t(`groups.record.override.${event.payload.action}`)}</strong>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

function ClaimRow({ atMs, latencyMs, board, cards, correct, broken }: Claim) {
  const t = useTranslations();
  const format = useFormatter();
  const dealt = board.filter((card) => card !== null);
  const attributes = format.list(broken.map((name) => t(`setResults.attribute.${name}`)));

  return (
    <li className={clsx(ROW, "grid @2xl:grid-cols-[4rem_17rem_1fr] gap-x-6 gap-y-2 py-3")}>
      <strong className="text-base tabular-nums">{clockText(atMs)}</strong>
      <div className="grid max-w-68 grid-cols-3 content-start gap-1.5">
        {cards.map((card) => (
          <CardFace
            key={card}
            card={card}
            label={t("setClaims.card", faceOf(card))}
            className="w-full"
          />
        ))}
      </div>
      <div className="min-w-0 space-y-1">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Badge tone={correct ? "success" : "attention"} icon={correct ? Check : X}>
            {t(correct ? "groups.record.right" : "setClaims.outcome.wrong")}
          </Badge>
          {!correct && <strong>{t("setClaims.broke", { attributes })}</strong>}
        </p>
        <p className="text-muted tabular-nums">
          {t("groups.record.latency", { seconds: Math.round(latencyMs / 100) / 10 })}
        </p>
        <Dealt cards={dealt} slots={cards.map((card) => dealt.indexOf(card))} />
      </div>
    </li>
  );
}
