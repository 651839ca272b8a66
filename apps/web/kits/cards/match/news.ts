import {
  type Claim,
  LOCK_OUT_MS,
  type MatchEvent,
  type MatchView,
} from "@playpath/game-core/cards";
import { useEffect, useEffectEvent, useState } from "react";
import { useOnChange, useTimeout } from "@/shared/browser/effects";
import { speak } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { useCardName, useSetStrings } from "../board/card-name";
import type { SetEffect } from "../sound";
import type { MatchListener, MatchPlayer, MatchScreenProps } from "./props";

interface News {
  /** `floor` is only heard, since the strip has its own sign for it. */
  readonly kind: "set" | "no_set" | "taken" | "hint" | "notice" | "floor";
  readonly title: string;
  readonly details: readonly string[];
  readonly sound?: SetEffect;
}

interface NewsContext {
  readonly t: ReturnType<typeof useSetStrings>;
  readonly cardName: ReturnType<typeof useCardName>;
  readonly view: MatchView;
  readonly viewer: number | null;
  readonly players: readonly MatchPlayer[];
}

const DEALT_AT_ONCE = 3;

function newsOfClaim(claim: Claim, { t, view, viewer, players }: NewsContext): News | null {
  const name = players[claim.player]?.name ?? "";
  const shared = view.rules.claiming !== "open";
  if (!shared && claim.player !== viewer) {
    const title = t("set.match.taken", { name });
    return claim.valid ? { kind: "taken", title, details: [], sound: "opponent" } : null;
  }
  if (claim.valid) {
    const count = view.players[claim.player]?.figures.streak ?? 0;
    const streak = count > 1 ? [t("set.match.in_a_row", { count })] : [];
    const details = shared ? [t("set.match.point_for", { name })] : streak;
    return { kind: "set", title: t("set.match.set"), details, sound: "valid" };
  }
  // The studio and spreadsheets trim every string.
  const separator = `${t("set.match.list_separator").trim()} `;
  const attributes = claim.broken
    .map((attribute) => t(`set.attribute.${attribute}`))
    .join(separator);
  const penalties = {
    none: [],
    point: [t("set.match.point_lost")],
    time: [t("set.match.locked_out", { seconds: LOCK_OUT_MS / 1_000 })],
  };
  return {
    kind: "no_set",
    title: claim.lapsed ? t("set.match.lapsed", { name }) : t("set.match.no_set"),
    details: [
      ...(claim.lapsed ? [] : [t("set.match.broken", { attributes })]),
      ...penalties[view.rules.penalty],
    ],
    sound: "invalid",
  };
}

const newsOfGrowth = (count: number, t: NewsContext["t"]): News => ({
  kind: "notice",
  title: t("set.match.grew", { count }),
  details: [],
});

function newsOf(event: MatchEvent, context: NewsContext): News | null {
  const { t, view, viewer, players } = context;
  const name = "player" in event ? (players[event.player]?.name ?? "") : "";
  switch (event.type) {
    case "claimed":
      return newsOfClaim(event.claim, context);
    case "grew":
      return newsOfGrowth(Math.max(DEALT_AT_ONCE, event.size - view.board.length), t);
    case "buzzed":
      return { kind: "floor", title: t("set.match.floor", { name }), details: [], sound: "hint" };
    case "turn":
      return { kind: "floor", title: t("set.match.turn", { name }), details: [] };
    case "hinted": {
      const card = view.hinted.at(-1);
      if (event.player !== view.actor || card === undefined) return null;
      const title = t(view.hinted.length > 1 ? "set.match.second_hint" : "set.match.first_hint");
      return { kind: "hint", title, details: [context.cardName(card)], sound: "hint" };
    }
    case "stale":
    case "selection_lost":
      if (event.player !== viewer) return null;
      return {
        kind: "notice",
        title: t(event.type === "stale" ? "set.room.too_late" : "set.match.cards_gone"),
        details: [],
      };
    default:
      return null;
  }
}

/** What happened in one step is told as one, so that no part of it is pushed aside unread. */
function newsOfStep(events: readonly MatchEvent[], context: NewsContext): News | null {
  const [first, ...rest] = events.flatMap((event) => newsOf(event, context) ?? []);
  if (!first) return null;
  return { ...first, details: [...first.details, ...rest.map(({ title }) => title)] };
}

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
