import type {
  ConceptInput,
  ConceptView,
  Feedback,
  InstructionForm,
  ScreenAid,
  TrialView,
} from "@playpath/game-core/language";
import { ArrowRight, Check, Eye, type LucideIcon, MessageCircle } from "lucide-react";
import { use, useEffect, useState } from "react";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { QUIET } from "@/shared/play/feedback-note";
import { chime } from "@/shared/speech/chime";
import type { StringKey } from "@/shared/speech/locale";
import { hush } from "@/shared/speech/speech";
import { useStrings } from "@/shared/speech/strings";
import type { Materials } from "./materials";

/** The feedback that is worded differently under plain reinforcement. */
const PLAIN_FEEDBACK: Partial<Record<Feedback["kind"], StringKey>> = {
  correct: "game.feedback.plain.correct",
  try_again: "game.feedback.plain.try_again",
  move_on: "game.feedback.plain.move_on",
};

/** A probe's feedback is always neutral, so it is never affirmed. */
export const affirms = (feedback: Feedback | null | undefined) =>
  feedback?.kind === "correct" || feedback?.kind === "given";

/** Whether the instruction must be written whatever the profile says, as nothing else carries it. */
export function needsWriting(
  form: InstructionForm,
  { symbol, reference }: Pick<TrialView, "symbol" | "reference">,
  audible: boolean,
): boolean {
  if (form === "spoken") return !audible;
  if (form === "written" || form === "signed") return true;
  return symbol === null && reference === null;
}

/** Tells the rules of an aid that the screen is giving, so that the trial is recorded with it. */
export function useAid(
  aid: ScreenAid,
  given: boolean,
  trial: TrialView | null,
  send: (input: ConceptInput) => void,
): void {
  const presentation = trial?.presentation;
  useEffect(() => {
    if (given && presentation !== undefined) send({ type: "aid", aid, presentation });
  }, [aid, given, presentation, send]);
}

/** Sounds each moment of play, and settles which of its words are also written. */
export function useNarration(
  { trial, paused, instructionForm }: ConceptView,
  { text }: Materials,
  send: (input: ConceptInput) => void,
) {
  const t = useStrings();
  const profile = useAccessProfile();
  const { installed, audible: hasVoice, canSay, say } = useVoice();
  const calm = profile.reinforcement === "calm";

  const feedback = trial?.feedback;
  const plainKey = !calm && feedback && PLAIN_FEEDBACK[feedback.kind];
  const noteKey = feedback?.messageKey ?? trial?.cue?.messageKey;
  const note = plainKey ? t(plainKey) : noteKey && text(noteKey);
  const words = note ?? (trial && instructionForm === "spoken" && text(trial.instructionKey));
  const audible = trial ? canSay(text(trial.instructionKey)) : hasVoice;
  const sayable = words ? canSay(words) : audible;

  useEffect(() => void send({ type: "voice", available: audible }), [audible, send]);
  const { scan } = use(AccessPlanContext);
  useAid("namedAloud", installed && scan?.spoken === true, trial, send);

  const moment = `${trial?.presentation} ${noteKey}`;
  useOnChange(`${moment} ${paused} ${sayable}`, () => {
    if (paused || !sayable) hush();
    else if (words) say(words);
    if (!paused && calm && !profile.muted && affirms(feedback)) chime();
  });
  useEffect(() => hush, []);

  // Replay shows as well as sounds, for a learner who does not hear it.
  const [replays, setReplays] = useState({ moment: "", count: 0 });
  const replayed = replays.moment === moment ? replays.count : 0;
  function replay(): void {
    setReplays({ moment, count: replayed + 1 });
    if (paused) say(t("pause.title"));
    else if (words) say(words);
    if (trial) send({ type: "replay", presentation: trial.presentation });
  }

  const written = profile.text || (!!trial && needsWriting(instructionForm, trial, audible));
  // A cue in words is recorded as a prompt, so it has to reach the learner somehow.
  const noteWritten = written || (!feedback && !sayable);
  return { note, written, noteWritten, replayed, replay };
}

type Kind = Feedback["kind"] | "cue";

const WARM = "bg-primary-soft text-primary-strong";

export const NOTE_LOOKS: Record<Kind, { icon: LucideIcon; tint: string }> = {
  correct: { icon: Check, tint: WARM },
  given: { icon: MessageCircle, tint: WARM },
  refused: { icon: MessageCircle, tint: WARM },
  try_again: { icon: Eye, tint: QUIET },
  move_on: { icon: ArrowRight, tint: QUIET },
  neutral: { icon: ArrowRight, tint: QUIET },
  cue: { icon: MessageCircle, tint: "bg-ochre-soft text-ink" },
};
