import {
  LESSONS,
  stepTutorial,
  TUTORIAL_START,
  type TutorialState,
  viewTutorial,
} from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { CLUB_PATHS, openPage } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { beginMatch, savedMatchSummary } from "@/club/store/saved-match";
import { Board } from "@/kits/cards/board/board";
import { useSetSound } from "@/kits/cards/sound";
import { readLocal, writeLocal } from "@/shared/browser/local-storage";
import { Coach } from "./coach";
import styles from "./tutorial.module.css";

/** Few cards to search and few sets to find. Practice has no clock, and no end to its hints. */
const FIRST_MATCH = { boardSize: 9, targetScore: 3 } as const;

export function TutorialPage() {
  const t = useTranslations("club.tutorial");
  const { settings, appearance, matchOptions, change } = useClub();
  const [state, setState] = useState(loadProgress);
  // The practice match follows once, and never takes the place of a match that is waiting.
  const [practises] = useState(() => settings.onboarding === "tutorial" && !savedMatchSummary());
  const play = useSetSound(settings);

  const view = viewTutorial(state);
  if (!view) return null;

  const { board, selected, pointAt, verdict } = view;
  const last = view.number === LESSONS.length;
  const chosen = selected.map((card) => board.indexOf(card));
  const pointed = pointAt === null ? [] : [board.indexOf(pointAt)];

  function select(slot: number): void {
    const card = board[slot];
    const next = card === undefined ? state : stepTutorial(state, { type: "select", card });
    if (next === state) return;
    const judged = viewTutorial(next)?.verdict;
    play(judged ? (judged.valid ? "valid" : "invalid") : "select");
    setState(next);
  }

  function leave(): void {
    storeProgress(null);
    change({ onboarding: "done" });
    openPage(CLUB_PATHS.menu);
  }

  function carryOn(): void {
    if (!last) {
      const next = stepTutorial(state, { type: "continue" });
      storeProgress(next);
      setState(next);
    } else if (!practises || savedMatchSummary()) {
      leave();
    } else {
      storeProgress(null);
      beginMatch({ kind: "practice" }, { ...matchOptions, ...FIRST_MATCH });
      change({ onboarding: "practice" });
      openPage(CLUB_PATHS.play);
    }
  }

  return (
    <main className={styles.tutorial}>
      <div className={styles.bar}>
        <p className="grid grow gap-1 text-muted text-sm">
          {t("progress", { number: view.number, total: LESSONS.length })}
          <span aria-hidden className="flex max-w-56 gap-1">
            {LESSONS.map(({ key }, index) => (
              <span
                key={key}
                className={`h-1.5 grow rounded-full ${index < view.number ? "bg-primary" : "bg-line"}`}
              />
            ))}
          </span>
        </p>
        <ClubButton onActivate={leave}>{t("skip")}</ClubButton>
      </div>
      <Coach
        key={view.key}
        view={view}
        next={t(last ? (practises ? "practise" : "finish") : "next")}
        onNext={carryOn}
      />
      <div className={styles.table}>
        <Board
          quick
          slots={board}
          deal={board.join()}
          selected={verdict ? [] : chosen}
          pointed={pointed}
          enabled={verdict ? chosen : pointed}
          locked={verdict !== null}
          feedback={
            verdict && { id: view.key, kind: verdict.valid ? "valid" : "invalid", slots: chosen }
          }
          appearance={appearance}
          onSelect={select}
        />
      </div>
    </main>
  );
}

const KEY = "playpath.club.tutorial-lesson";

/** The start of the lesson that was under way. */
function loadProgress(): TutorialState {
  const lesson = Number(readLocal(KEY));
  return LESSONS[lesson] ? { ...TUTORIAL_START, lesson } : TUTORIAL_START;
}

/** Null forgets it. Without storage the tutorial still runs, and a reload starts it again. */
const storeProgress = (state: TutorialState | null) =>
  writeLocal(KEY, state && String(state.lesson));
