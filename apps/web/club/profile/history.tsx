import type { MatchResult } from "@playpath/game-core/club";
import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Stars } from "@/club/campaign/stages";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { Panel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useModeName } from "@/club/play/match-words";
import { useClub } from "@/club/store/club";
import { clockText } from "@/kits/cards/match/play-time";

const PAGE = 8;
const BY_FORFEIT = { won: "wonByForfeit", tied: "tied", lost: "forfeited" } as const;

function Entry({ result }: { result: MatchResult }) {
  const t = useTranslations("club.profile.history");
  const format = useFormatter();
  const nameOf = useModeName();
  const { timeZone } = useClub();
  const { mode, finishedAt, durationMs, scores, verdict, reason, stars } = result;
  const unopposed = reason === "time_up" ? "time_up" : "finished";
  const cutShort = mode.kind === "online" && verdict ? BY_FORFEIT[verdict] : "stopped";
  const ending = reason === "stopped" ? cutShort : (verdict ?? unopposed);
  const when = format.dateTime(new Date(finishedAt), {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone,
  });
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 py-2">
      <p className="grow basis-44">
        <b className="flex flex-wrap items-center gap-x-2">
          {nameOf(mode)} {mode.kind === "campaign" && <Stars count={stars} />}
        </b>{" "}
        <span className="text-muted text-sm">
          {t("when", { when, time: clockText(durationMs) })}
        </span>
      </p>{" "}
      <p className="ms-auto text-end">
        <b className="block tabular-nums">
          {scores.map((score) => format.number(score)).join(" : ")}
        </b>{" "}
        <span
          className={clsx("text-sm", verdict === "won" ? "font-bold text-success" : "text-muted")}
        >
          {t(`ending.${ending}`)}
        </span>
      </p>
    </li>
  );
}

export function History() {
  const t = useTranslations("club.profile.history");
  const { record, damaged } = useClub();
  const [shown, setShown] = useState(PAGE);
  const { history } = record;
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="font-extrabold text-2xl">{t("title")}</h2>
      {damaged > 0 && (
        <p className="rounded-base bg-attention-soft p-3 text-attention">
          {t("damaged", { count: damaged })}
        </p>
      )}
      {history.length === 0 ? (
        <>
          <p className="text-muted">{t("empty")}</p>
          <ClubLink to={CLUB_PATHS.modes} tone="brass">
            {t("play")}
          </ClubLink>
        </>
      ) : (
        <ol aria-label={t("title")} className="divide-y">
          {history.slice(0, shown).map((result) => (
            <Entry key={result.id} result={result} />
          ))}
        </ol>
      )}
      {history.length > shown && (
        <ClubButton onActivate={() => setShown(shown * 2)}>{t("more")}</ClubButton>
      )}
    </Panel>
  );
}
