import { ATTRIBUTES, faceOf } from "@playpath/game-core/cards";
import {
  LESSONS,
  stepTutorial,
  TUTORIAL_START,
  type TutorialState,
  type TutorialView,
  viewTutorial,
} from "@playpath/game-core/club";
import { ArrowBigDown, ArrowRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type RefObject, useRef, useState } from "react";
import { ClubButton, Toggle } from "@/club/frame/controls";
import { ReadOn, useScanning } from "@/club/frame/page";
import { CLUB_PATHS, openPage } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { beginMatch, savedMatchSummary } from "@/club/store/saved-match";
import { Board } from "@/kits/cards/board/board";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName, useSetStrings } from "@/kits/cards/board/card-name";
import { ValuePicture, WhyNot } from "@/kits/cards/board/why-not";
import { useSetSound } from "@/kits/cards/sound";
import { Heading } from "@/shared/access/heading";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { readLocal, writeLocal } from "@/shared/browser/local-storage";
import { useOnResize } from "@/shared/graphics/use-size";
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

interface CoachProps {
  view: TutorialView;
  next: string;
  onNext(): void;
}

/** One lesson's words and pictures: first what to look for, then the chosen cards taken apart. */
function Coach({ view, next, onNext }: CoachProps) {
  const t = useTranslations("club.tutorial");
  const { appearance } = useClub();
  const cardName = useCardName();
  const { key, selected, pointAt, verdict } = view;
  const words = t(`lesson.${key}.${verdict ? "after" : "before"}`);

  const { say } = useVoice();
  useOnChange(words, () => say(words));

  const explanation = useRef<HTMLElement>(null);
  const overflowing = useOverflowing(explanation, words);
  const scanning = useScanning();

  return (
    <div className={styles.coach}>
      <section
        ref={explanation}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("explanation")}
        className={styles.explanation}
      >
        <Heading className="font-extrabold text-2xl leading-tight tracking-tight">
          {t(`lesson.${key}.title`)}
        </Heading>
        <p role="status">{words}</p>
        {verdict ? (
          <div className={styles.verdict}>
            <WhyNot cards={selected} appearance={appearance} />
          </div>
        ) : (
          <Pictures view={view} />
        )}
        {key === "colour" && !verdict && <Toggle setting="colourBlind" />}
      </section>
      <div className={styles.foot}>
        {pointAt === null ? (
          <ClubButton autoFocus scanFirst icon={ArrowRight} tone="brass" onActivate={onNext}>
            {next}
          </ClubButton>
        ) : (
          <p role="status" className={styles.prompt}>
            <ArrowBigDown aria-hidden size={28} className="shrink-0 fill-starlight" />
            <span>
              {t("choose", { number: selected.length + 1 })}
              <span className="sr-only">: {cardName(pointAt)}</span>
            </span>
          </p>
        )}
        {scanning && overflowing && <ReadOn within={explanation} />}
      </div>
    </div>
  );
}

/** The three values of the lesson's attribute, or else the three cards that it is about. */
function Pictures({ view }: { view: TutorialView }) {
  const t = useSetStrings();
  const cardName = useCardName();
  const { appearance } = useClub();
  const attribute = ATTRIBUTES.find((name) => name === view.key);
  return (
    <div className="grid w-full max-w-md grid-cols-3 gap-2 rounded-base bg-card p-3">
      {LESSONS[view.number - 1]?.picks.map((card) => {
        if (!attribute) {
          return <CardFace key={card} card={card} appearance={appearance} label={cardName(card)} />;
        }
        const face = faceOf(card);
        const label = t(`set.value.${face[attribute]}`);
        return (
          <div key={card} className="text-center font-semibold">
            <ValuePicture
              attribute={attribute}
              face={face}
              colourBlind={appearance.colourBlind}
              label={label}
            />
            <span aria-hidden>{label}</span>
          </div>
        );
      })}
    </div>
  );
}

/** Whether a box holds more than it shows. A change of `content` has it measured afresh. */
function useOverflowing(box: RefObject<Element | null>, content: string): boolean {
  const [overflowing, setOverflowing] = useState(false);
  useOnResize(box, (it) => setOverflowing(it.scrollHeight > it.clientHeight + 1), content);
  return overflowing;
}
