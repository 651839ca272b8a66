import { useEffect, useState } from "react";
import type { Note } from "@/kits/cards/guidance/strip";
import { useVoice } from "@/shared/access/use-voice";
import { hush } from "@/shared/speech/speech";

const NOTE_MS = 5_000;

/** The latest news of the round, shown for a while and spoken once. */
export function useNote() {
  const { say } = useVoice();
  const [note, setNote] = useState<Note | null>(null);
  useEffect(() => {
    if (!note) return;
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  useEffect(() => hush, []);

  function tell(news: Note): void {
    setNote(news);
    say(news.message);
  }
  return { note, tell };
}
