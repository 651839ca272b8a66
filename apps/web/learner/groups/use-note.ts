import type { LucideIcon } from "lucide-react";
import { useEffect, useState } from "react";
import type { NoteKind } from "@/activities/set/play/note";
import { hush } from "@/shared/speech/speech";
import { useVoice } from "@/shared/speech/use-voice";

const NOTE_MS = 5_000;

export interface Note {
  readonly kind: NoteKind;
  readonly message: string;
  readonly icon?: LucideIcon;
}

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
