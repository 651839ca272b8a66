import type { SetView } from "@playpath/game-core/set";
import { useEffect, useEffectEvent, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import type { NoteKind } from "@/kits/cards/guidance/strip";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { hush } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { noteIn } from "./note";

/** Speaks each moment of play, and words the strip. */
export function useNarration(view: SetView) {
  const t = useSetStrings();
  const { language } = useLocale();
  const plain = useAccessProfile().reinforcement === "plain";
  const { audible, say } = useVoice();
  const { puzzle, paused } = view;

  function wordsFor(kind: NoteKind): string {
    if (kind === "noted") return t("game.feedback.neutral");
    if (kind === "right" && plain) return t("set.therapy.note.right_plain");
    const names = puzzle?.feedback?.broken.map((name) => t(`set.attribute.${name}`)) ?? [];
    const attributes = new Intl.ListFormat(language).format(names);
    return t(`set.therapy.note.${kind}`, { attributes });
  }
  const kind = noteIn(view);
  const note = kind && { kind, message: wordsFor(kind) };
  const instruction = puzzle ? t(`set.therapy.find.${puzzle.task}`) : "";
  const inFull = `${instruction} ${t("set.therapy.rule")}`;

  const moment = `${puzzle?.presentation} ${kind}`;
  const onMoment = useEffectEvent(() => {
    if (paused || !audible) hush();
    else if (puzzle) say(note?.message ?? (puzzle.presentation === 1 ? inFull : instruction));
  });
  useEffect(() => void onMoment(), [moment, paused, audible]);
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
