"use client";

import { PAIRED_RULES, type Queue, ratingRange } from "@playpath/game-core/cards/online";
import { Search, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { CardFan } from "@/club/frame/card-fan";
import { ClubPage, Panel } from "@/club/frame/page";
import { useClub } from "@/club/store";
import { clockText, usePlayTime } from "@/kits/cards/match/play-time";
import { ConnectionNotice } from "../notice";
import { ONLINE_PATHS } from "../paths";
import { useRuleWords } from "../use-rule-words";
import { useQueue } from "./use-queue";

const LONG_WAIT_MS = 60_000;

function Wait({ queue, since }: { queue: Queue; since: number }) {
  const t = useTranslations("club.online.queue");
  const waitedMs = usePlayTime(useMemo(() => ({ bankedMs: 0, runningSince: since }), [since]));
  const range = queue === "ranked" ? ratingRange(waitedMs) : Number.POSITIVE_INFINITY;
  return (
    <>
      <p role="timer" className="font-extrabold text-4xl tabular-nums">
        {clockText(waitedMs)}
      </p>
      {Number.isFinite(range) && <p>{t("range", { range })}</p>}
      {waitedMs >= LONG_WAIT_MS && <p>{t("quiet")}</p>}
    </>
  );
}

export function QueueScreen({ queue }: { queue: Queue }) {
  const t = useTranslations("club.online");
  const { appearance } = useClub();
  const ruleWords = useRuleWords();
  const { since, displaced, searchHere } = useQueue(queue);
  const standing = displaced ? "displaced" : since === null ? "joining" : "searching";
  return (
    <ClubPage
      title={t(`${queue}.title`)}
      lead={ruleWords(PAIRED_RULES[queue])}
      back={ONLINE_PATHS.hub}
    >
      <ConnectionNotice />
      <div className="m-auto flex w-full max-w-md flex-col items-center gap-5">
        <CardFan appearance={appearance} className="w-56" />
        <Panel className="flex w-full flex-col gap-3 text-center">
          <p role="status" className="font-bold text-2xl">
            {t(`queue.${standing}`)}
          </p>
          {since !== null && <Wait queue={queue} since={since} />}
          {displaced && (
            <ClubButton tone="brass" icon={Search} onActivate={searchHere}>
              {t("queue.searchHere")}
            </ClubButton>
          )}
          <ClubLink to={ONLINE_PATHS.hub} icon={X}>
            {t("queue.cancel")}
          </ClubLink>
        </Panel>
      </div>
    </ClubPage>
  );
}
