import { ATTRIBUTES } from "@playpath/game-core/cards";
import { drawName, type MatchResult, playerName } from "@playpath/game-core/club";
import clsx from "clsx";
import { Dices, KeyRound, Trophy } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Stars } from "@/club/campaign/campaign-screen";
import { SaveNotice } from "@/club/cloud/notice";
import { useCloudStatus } from "@/club/cloud/sync";
import { ClubButton, ClubLink } from "@/club/frame/controls";
import { Figures, Meter } from "@/club/frame/figures";
import { ClubPage, Panel, TitledPanel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useModeName } from "@/club/play/match-words";
import { useClub } from "@/club/store/club";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { clockText } from "@/kits/cards/match/play-time";
import { useOnChange } from "@/shared/browser/effects";

export function ProfileScreen() {
  const t = useTranslations("club.profile");
  const { name, draw } = usePlayerName();
  return (
    <ClubPage
      reading
      title={t("title")}
      lead={
        <b role="status" className="text-starlight text-xl">
          {name}
        </b>
      }
      aside={
        <ClubButton icon={Dices} tone="felt" onActivate={draw} className="max-sm:grow">
          {t("draw")}
        </ClubButton>
      }
    >
      <StandingPanel />
      <div className="grid items-start gap-6 md:grid-cols-2">
        <Lifetime />
        <History />
      </div>
    </ClubPage>
  );
}

export function usePlayerName() {
  const { settings, change } = useClub();

  function draw(): void {
    const name = drawName(Math.random);
    if (name === settings.name) draw();
    else change({ name });
  }

  useOnChange(settings.name, () => settings.name === null && draw());

  return { name: settings.name === null ? "" : playerName(settings.name), draw };
}

function Lifetime() {
  const t = useTranslations("club.profile.lifetime");
  const words = useSetStrings();
  const format = useFormatter();
  const { statistics, campaign, daily } = useClub().record;
  const { won, tied, lost, accuracy, errors, playedMs } = statistics;
  const seconds = (ms: number | null) =>
    ms === null ? t("nothing") : t("seconds", { seconds: ms / 1_000 });
  const minutes = Math.floor(playedMs / 60_000);
  const figures = [
    ["matches", format.number(statistics.matches)],
    ["record", t("recordValue", { won, tied, lost })],
    ["sets", format.number(statistics.sets)],
    ["accuracy", accuracy === null ? t("nothing") : format.number(accuracy, { style: "percent" })],
    ["fastest", seconds(statistics.fastestSetMs)],
    ["mean", seconds(statistics.meanSetMs)],
    ["run", format.number(statistics.bestStreak)],
    ["hints", format.number(statistics.hintsUsed)],
    ["wrongClaims", format.number(statistics.wrongClaims)],
    ["played", t("playedValue", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })],
    ["stars", format.number(campaign.totalStars)],
    ["dailyStreak", format.number(daily.bestStreak)],
  ] as const;
  const most = Math.max(...Object.values(errors));
  return (
    <TitledPanel title={t("title")}>
      <Figures figures={figures.map(([name, value]) => ({ label: t(name), value }))} />
      {most > 0 && (
        <>
          <h3 className="font-bold text-lg">{t("errors")}</h3>
          <ul className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1">
            {ATTRIBUTES.map((attribute) => (
              <li key={attribute} className="col-span-full grid grid-cols-subgrid items-center">
                {words(`set.attribute.${attribute}`)} <Meter value={errors[attribute]} of={most} />
                <b className="text-end tabular-nums">{format.number(errors[attribute])}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </TitledPanel>
  );
}

/** What the server knows of the player, for the profile. */
function StandingPanel() {
  const t = useTranslations("club.cloud");
  const status = useCloudStatus();
  const { state, standing } = status;
  const lacking = t(standing || state === "unused" ? "standing.unranked" : "standing.unknown");
  const rank = standing?.rank;
  return (
    <Panel className="grid grid-cols-1 gap-x-12 gap-y-4 md:grid-cols-2">
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("standing.title")}</h2>
        <Figures
          figures={[
            { label: t("standing.rating"), value: standing ? String(standing.rating) : lacking },
            { label: t("standing.rank"), value: rank ? t("standing.place", { rank }) : lacking },
          ]}
        />
        <ClubLink to={CLUB_PATHS.ratingBoard} icon={Trophy}>
          {t("standing.boards")}
        </ClubLink>
      </div>
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("title")}</h2>
        <SaveNotice status={status} />
        <ClubLink to={CLUB_PATHS.cloud} icon={KeyRound}>
          {t("open")}
        </ClubLink>
      </div>
    </Panel>
  );
}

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

function History() {
  const t = useTranslations("club.profile.history");
  const { record, damaged } = useClub();
  const [shown, setShown] = useState(PAGE);
  const { history } = record;
  return (
    <TitledPanel title={t("title")}>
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
    </TitledPanel>
  );
}
