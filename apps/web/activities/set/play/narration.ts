import type { PuzzleView, SetView, Verdict } from "@playpath/game-core/set";
import { useEffect, useRef, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { type NoteKind, useNoteWords } from "@/kits/cards/guidance/strip";
import { type SetEffect, useSetSound } from "@/kits/cards/sound";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { hush } from "@/shared/speech/speech";

/** What there is to tell the learner now, besides the instruction. */
function noteIn({ phase, puzzle }: SetView): NoteKind | null {
  if (!puzzle) return null;
  if (puzzle.feedback) return puzzle.feedback.verdict;
  if (phase === "locked_out") return "locked_out";
  if (puzzle.hinted.length > 0) return "hinted";
  if (puzzle.ruledOut.length > 0) return "ruled_out";
  return puzzle.hintOffered ? "offer" : null;
}

/** Speaks each moment of play, and words the strip. */
export function useNarration(view: SetView) {
  const t = useSetStrings();
  const wordsFor = useNoteWords();
  const { audible, say } = useVoice();
  const { puzzle, paused } = view;

  const kind = noteIn(view);
  const note = kind && { kind, message: wordsFor(kind, puzzle?.feedback?.broken) };
  const instruction = puzzle ? t(`set.therapy.find.${puzzle.task}`) : "";
  const inFull = `${instruction} ${t("set.therapy.rule")}`;

  useOnChange(`${puzzle?.presentation} ${kind} ${paused} ${audible}`, () => {
    if (paused || !audible) hush();
    else if (puzzle) say(note?.message ?? (puzzle.presentation === 1 ? inFull : instruction));
  });

  useEffect(() => hush, []);

  // Replay shows as well as sounds, for a learner who does not hear it.
  const [replayed, setReplayed] = useState(0);
  function replay(): void {
    setReplayed(replayed + 1);
    if (paused) say(t("pause.title"));
    else say(note && view.phase !== "searching" ? note.message : inFull);
  }
  return { note, replayed, replay };
}

const OF_VERDICT: Record<Verdict, SetEffect> = {
  right: "valid",
  wrong: "invalid",
  shown: "hint",
  taken: "opponent",
  noted: "select",
};

const helpIn = ({ hinted, ruledOut }: PuzzleView) => hinted.length + ruledOut.length;

/** The sound of what has just happened on the table, if anything has. */
function effectBetween(before: PuzzleView | null, now: PuzzleView | null): SetEffect | null {
  if (!now) return null;
  if (before?.board !== now.board) return "deal";
  const verdict = now.feedback?.verdict;
  if (verdict) return verdict === before.feedback?.verdict ? null : OF_VERDICT[verdict];
  if (helpIn(now) > helpIn(before)) return "hint";
  if (now.selected.length === before.selected.length) return null;
  return now.selected.length > before.selected.length ? "select" : "deselect";
}

/** Quiet enough to leave the voice clear. */
const VOLUME = 0.5;

/** Plain reinforcement has no sounds but the voice, as in every other game. */
export function useEffects({ puzzle }: SetView): void {
  const { muted, reinforcement } = useAccessProfile();
  const volume = muted || reinforcement === "plain" ? 0 : VOLUME;
  const play = useSetSound({ volume, haptics: false });
  const before = useRef<SetView["puzzle"]>(null);
  useOnChange(puzzle, () => {
    const effect = effectBetween(before.current, puzzle);
    before.current = puzzle;
    if (effect && volume > 0) play(effect);
  });
}
