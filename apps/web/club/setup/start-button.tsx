import type { ClubMode, MatchOptions } from "@playpath/game-core/club";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { ClubDialog } from "@/club/frame/dialog";
import { openPage } from "@/club/navigation";
import { CLUB_PATHS } from "@/club/paths";
import { beginMatch, type SavedMatchSummary, savedMatchSummary } from "@/club/play/saved-match";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";
import { useModeName } from "./mode-name";

interface StartButtonProps {
  mode: ClubMode;
  options: MatchOptions;
  label?: string | undefined;
  matchId?: string;
  /** Runs just before the deal, which it can hold back by answering false. */
  prepare?(): Promise<boolean>;
}

/** Asks before it gives up a saved match. Today's challenge is never given up: it waits. */
export function StartButton({ mode, options, label, matchId, prepare }: StartButtonProps) {
  const t = useTranslations("club.setup");
  const { today } = useClub().record.daily;
  const nameOf = useModeName();
  const openMatch = () => openPage(CLUB_PATHS.play);
  const [atRisk, setAtRisk] = useState<SavedMatchSummary | null>(null);
  const [begun, setBegun] = useState(false);

  async function begin(): Promise<void> {
    setAtRisk(null);
    setBegun(true);
    if (prepare && !(await prepare())) return setBegun(false);
    beginMatch(mode, options, matchId);
    openMatch();
  }

  function start(): void {
    const saved = savedMatchSummary();
    if (!saved || (saved.mode.kind === "daily" && saved.mode.date === today)) void begin();
    else setAtRisk(saved);
  }

  return (
    <>
      <ClubButton
        scanFirst
        tone="brass"
        icon={Play}
        disabled={begun}
        onActivate={start}
        className="min-h-18 w-full"
      >
        <span className="text-2xl">{label ?? t("start")}</span>
      </ClubButton>
      {atRisk && (
        <ClubDialog title={t("replace.title")} onCancel={() => setAtRisk(null)}>
          <p>
            {t("replace.body", {
              mode: nameOf(atRisk.mode),
              time: clockText(atRisk.playedMs),
            })}
          </p>
          <ClubButton tone="brass" onActivate={openMatch}>
            {t("replace.resume")}
          </ClubButton>
          <ClubButton onActivate={begin}>{t("replace.confirm")}</ClubButton>
          <ClubButton onActivate={() => setAtRisk(null)}>{t("replace.cancel")}</ClubButton>
        </ClubDialog>
      )}
    </>
  );
}
