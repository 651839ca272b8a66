import { useEffect, useState } from "react";
import type { Note } from "@/kits/cards/guidance/strip";
import { useVoice } from "@/shared/access/use-voice";
import { useTimeout } from "@/shared/browser/effects";
import { hush } from "@/shared/speech/speech";

const NOTE_MS = 5_000;

/** The latest news of the round, shown for a while and spoken once. */
export function useNote() {
  const { say } = useVoice();
  const [note, setNote] = useState<Note | null>(null);
  useTimeout(note && NOTE_MS, () => setNote(null), note);
  useEffect(() => hush, []);

  function tell(news: Note): void {
    setNote(news);
    say(news.message);
  }
  return { note, tell };
}
