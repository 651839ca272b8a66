import type { Leaderboard, LeaderboardRow } from "@playpath/clinic";
import clsx from "clsx";
import { ChevronLeft, ChevronRight, RotateCcw, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { asViewer } from "@/club/cloud/identity";
import { Notice, Unreachable, useAnswer } from "@/club/cloud/notice";
import { Choice, ClubButton } from "@/club/frame/controls";
import { daysBefore, tenthsText, useCalendarDate } from "@/club/frame/figures";
import { ClubPage, Panel } from "@/club/frame/page";
import { useClub } from "@/club/store/club";

const KINDS = ["daily", "rating"] as const;

function DailyRanking() {
  const t = useTranslations("club.leaderboards.daily");
  const formatDate = useCalendarDate();
  const [ago, setAgo] = useState(0);
  const date = daysBefore(useClub().record.daily.today, ago);
  const caption = formatDate(date, { dateStyle: "full" });
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <ClubButton
          icon={ChevronLeft}
          aria-label={t("earlier")}
          onActivate={() => setAgo(ago + 1)}
        />
        <h2 className="text-center font-extrabold text-xl">{caption}</h2>
        <ClubButton
          icon={ChevronRight}
          aria-label={t("later")}
          disabled={ago === 0}
          onActivate={() => setAgo(ago - 1)}
        />
      </div>
      <Ranking
        kind="daily"
        caption={caption}
        read={() => asViewer().club.dailyBoard.query({ date })}
        textOf={tenthsText}
      />
    </>
  );
}

export function LeaderboardScreen({ kind }: { kind: (typeof KINDS)[number] }) {
  const t = useTranslations("club.leaderboards");
  const [shown, setShown] = useState(kind);
  return (
    <ClubPage reading title={t("title")} lead={t("lead")}>
      <Panel className="mx-auto flex w-full max-w-3xl flex-col gap-4">
        <Choice
          label={t("board")}
          options={KINDS}
          value={shown}
          nameOf={(option) => t(`${option}.title`)}
          onChange={setShown}
        />
        {shown === "daily" ? (
          <DailyRanking />
        ) : (
          <Ranking
            kind="rating"
            caption={t("rating.title")}
            read={() => asViewer().club.ratingBoard.query()}
            textOf={String}
          />
        )}
      </Panel>
    </ClubPage>
  );
}

const MEDALS = 3;

interface RankingProps {
  kind: "rating" | "daily";
  /** Names the board, and changes when another is to be read. */
  caption: string;
  read(): Promise<Leaderboard>;
  textOf(value: number): string;
}

function Row({ row, text }: { row: LeaderboardRow; text: string }) {
  const t = useTranslations("club.leaderboards");
  return (
    <tr className={clsx("*:px-2 *:py-1.5 sm:*:px-3", row.own && "bg-starlight/35 font-bold")}>
      <td>
        <span
          className={clsx(
            "inline-grid h-[2em] min-w-[2em] place-items-center rounded-full font-bold",
            row.rank <= MEDALS && "border-2 border-space-gold bg-starlight",
          )}
        >
          {row.rank}
        </span>
      </td>
      <th scope="row" className={clsx("w-full text-start", !row.own && "font-normal")}>
        {row.own ? t("own", { name: row.name }) : row.name}
      </th>
      <td className="text-end font-bold">{text}</td>
    </tr>
  );
}

function Ranking({ kind, caption, read, textOf }: RankingProps) {
  const t = useTranslations("club.leaderboards");
  const [board, askAgain] = useAnswer(caption, read);
  if (board === "waiting") return <Notice icon={Trophy}>{t("waiting")}</Notice>;
  if (board === "unreachable") {
    return (
      <>
        <Unreachable>{t("unreachable")}</Unreachable>
        <ClubButton icon={RotateCcw} onActivate={askAgain}>
          {t("retry")}
        </ClubButton>
      </>
    );
  }
  const { top, own, entrants } = board;
  if (top.length === 0) return <Notice icon={Trophy}>{t(`${kind}.empty`)}</Notice>;

  const rows = own && !top.some((row) => row.own) ? [...top, own] : top;
  return (
    <>
      <Notice icon={Trophy} tone={own ? "good" : "plain"}>
        {own ? t("place", { rank: own.rank, entrants }) : t(`${kind}.absent`)}
      </Notice>
      <table aria-label={caption} className="w-full text-lg tabular-nums">
        <thead>
          <tr className="text-muted text-sm *:px-2 *:pb-1 *:font-normal sm:*:px-3">
            <th className="text-start">{t("rank")}</th>
            <th className="text-start">{t("player")}</th>
            <th className="text-end">{t(`${kind}.value`)}</th>
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row, index) => (
            <Row key={index} row={row} text={textOf(row.value)} />
          ))}
        </tbody>
      </table>
    </>
  );
}
