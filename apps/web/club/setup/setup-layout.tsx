import { BOARD_SIZES, LOCK_OUT_MS, PACE_LIMITS, PENALTIES } from "@playpath/game-core/cards";
import type { ClubMode, MatchOptions } from "@playpath/game-core/club";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Choice, ClubButton } from "@/club/frame/controls";
import { ClubDialog, Panel } from "@/club/frame/page";
import { CLUB_PATHS, openPage } from "@/club/paths";
import { useModeName } from "@/club/play/match-words";
import { useClub } from "@/club/store/club";
import { beginMatch, type SavedMatchSummary, savedMatchSummary } from "@/club/store/saved-match";
import { BackSwatch } from "@/kits/cards/board/looks";
import { clockText } from "@/kits/cards/match/play-time";

const TIME_LIMITS_MS = [null, 180_000, 300_000, 600_000];
const TARGET_SCORES = [null, 3, 5, 10];
const PACES = [PACE_LIMITS.min, 1.5, 2, 3, 5, PACE_LIMITS.max];

const RULES = ["targetScore", "boardSize", "penalty", "timeLimitMs"] as const;
type Rule = (typeof RULES)[number];

interface RuleChoicesProps {
  /** Those to offer, in order. */
  rules?: readonly Rule[];
  options: MatchOptions;
  onChange(changes: Partial<Pick<MatchOptions, Rule>>): void;
}

export function RuleChoices({ rules = RULES, options, onChange }: RuleChoicesProps) {
  const t = useTranslations("club.setup");
  const choice = <Name extends Rule>(
    rule: Name,
    label: string,
    values: readonly MatchOptions[Name][],
    nameOf: (value: MatchOptions[Name]) => string,
  ) => (
    <Choice
      key={rule}
      {...{ label, nameOf }}
      options={values}
      value={options[rule]}
      onChange={(value) => onChange({ [rule]: value })}
    />
  );
  const choices = {
    targetScore: choice("targetScore", t("length.label"), TARGET_SCORES, (count) =>
      count ? t("length.points", { count }) : t("length.deck"),
    ),
    boardSize: choice("boardSize", t("boardSize.label"), BOARD_SIZES, (count) =>
      t("boardSize.cards", { count }),
    ),
    penalty: choice("penalty", t("penalty.label"), PENALTIES, (penalty) =>
      t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1_000 }),
    ),
    timeLimitMs: choice("timeLimitMs", t("timeLimit.label"), TIME_LIMITS_MS, (ms) =>
      ms ? t("timeLimit.minutes", { count: ms / 60_000 }) : t("timeLimit.none"),
    ),
  };
  return rules.map((rule) => choices[rule]);
}

/** Pace is a need rather than a rule, so it is remembered wherever it is chosen. */
export function PaceChoice({ of }: { of: "opponent" | "stage" | "buzz" }) {
  const t = useTranslations("club.setup.pace");
  const { settings, change } = useClub();
  return (
    <Choice
      label={t("label")}
      hint={t(of)}
      options={PACES}
      value={settings.pace}
      nameOf={(pace) => (pace === 1 ? t("usual") : t("times", { pace }))}
      onChange={(pace) => change({ pace })}
    />
  );
}

/** The player's defaults, with what they vary for this one match. */
export function useOptions() {
  const { matchOptions } = useClub();
  const [varied, setVaried] = useState<Partial<MatchOptions>>({});
  return {
    options: { ...matchOptions, ...varied },
    onChange: (changes: Partial<MatchOptions>) => setVaried({ ...varied, ...changes }),
  };
}

interface SetupLayoutProps {
  /** How many cards to show face down. */
  boardSize: number;
  /** What starts the match. */
  action: ReactNode;
  children: ReactNode;
}

export function SetupLayout({ boardSize, action, children }: SetupLayoutProps) {
  const { back } = useClub().appearance;
  const places = Array.from({ length: boardSize }, (_, place) => place);
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[minmax(0,1fr)_minmax(0,30%)] lg:gap-8">
      <Panel className="flex flex-col gap-4">{children}</Panel>
      <div className="flex flex-col gap-5 max-md:order-first md:sticky md:top-6">
        {action}
        <div className="grid grid-cols-3 gap-2.5 rounded-picture border-2 border-starlight/40 p-4 max-md:hidden">
          {places.map((place) => (
            <BackSwatch key={place} back={back} />
          ))}
        </div>
      </div>
    </div>
  );
}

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
