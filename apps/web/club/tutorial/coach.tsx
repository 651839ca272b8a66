import { ATTRIBUTES, faceOf } from "@playpath/game-core/cards";
import { LESSONS, type TutorialView } from "@playpath/game-core/club";
import { ArrowBigDown, ArrowRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type RefObject, useEffect, useRef, useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { Toggle } from "@/club/frame/choice";
import { ReadOn, useScanning } from "@/club/frame/page";
import { useClub } from "@/club/store/club";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName, useSetStrings } from "@/kits/cards/board/card-name";
import { ValuePicture, WhyNot } from "@/kits/cards/board/why-not";
import { Heading } from "@/shared/access/heading";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import styles from "./tutorial.module.css";

interface CoachProps {
  view: TutorialView;
  next: string;
  onNext(): void;
}

/** One lesson's words and pictures: first what to look for, then the chosen cards taken apart. */
export function Coach({ view, next, onNext }: CoachProps) {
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
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setOverflowing(element.scrollHeight > element.clientHeight + 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, content]);
  return overflowing;
}
