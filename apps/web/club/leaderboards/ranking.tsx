import type { Leaderboard, LeaderboardRow } from "@playpath/clinic";
import clsx from "clsx";
import { CloudOff, RotateCcw, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { Notice } from "@/club/cloud/notice";
import { useAnswer } from "@/club/cloud/use-answer";
import { ClubButton } from "@/club/frame/button";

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

export function Ranking({ kind, caption, read, textOf }: RankingProps) {
  const t = useTranslations("club.leaderboards");
  const [board, askAgain] = useAnswer(caption, read);
  if (board === "waiting") return <Notice icon={Trophy}>{t("waiting")}</Notice>;
  if (board === "unreachable") {
    return (
      <>
        <Notice icon={CloudOff} tone="attention">
          {t("unreachable")}
        </Notice>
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
