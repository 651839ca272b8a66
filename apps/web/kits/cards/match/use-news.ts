import { useEffect, useEffectEvent, useState } from "react";
import { useOnChange, useTimeout } from "@/shared/browser/effects";
import { speak } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { useCardName, useSetStrings } from "../board/card-name";
import type { SetEffect } from "../sound/effects";
import { type News, newsOfGrowth, newsOfStep } from "./news";
import type { MatchListener, MatchScreenProps } from "./props";

export interface Toast extends News {
  readonly id: number;
}

export const wordsOf = ({ title, details }: News) =>
  [title, ...details].map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" ");

/** Turns a match's events into the latest toast, its sound and its speech. */
export function useNews(props: MatchScreenProps, play: (effect: SetEffect) => void): Toast | null {
  const { view, viewer, players, preferences, listen } = props;
  const t = useSetStrings();
  const cardName = useCardName();
  const { language } = useLocale();
  const [toast, setToast] = useState<Toast | null>(null);

  function tell(news: News | null): void {
    if (!news) return;
    setToast((last) => ({ ...news, id: (last?.id ?? 0) + 1 }));
    if (news.sound) play(news.sound);
    if (preferences.speech) speak(wordsOf(news), language);
  }
  const onEvents = useEffectEvent<MatchListener>((events, after) =>
    tell(newsOfStep(events, { t, cardName, view: after, viewer, players })),
  );
  useEffect(() => listen((events, after) => onEvents(events, after)), [listen]);

  // The first deal can grow too, and no event tells of it.
  const dealing = view.phase === "refilling" && !view.paused;
  useOnChange(dealing, () => {
    if (!dealing) return;
    play("deal");
    const extra = view.board.length - view.rules.boardSize;
    if (!view.lastClaim && extra > 0) tell(newsOfGrowth(extra, t));
  });

  useTimeout(toast && !view.paused ? preferences.toastMs : null, () => setToast(null), toast);

  return toast;
}
