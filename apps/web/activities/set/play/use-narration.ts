import type { SetView } from "@playpath/game-core/set";
import { useEffect, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { useNoteWords } from "@/kits/cards/guidance/strip";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { hush } from "@/shared/speech/speech";
import { noteIn } from "./note";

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
