import type { ConceptInput, ConceptView } from "@playpath/game-core/language";
import { use, useEffect, useEffectEvent, useState } from "react";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { useAccessProfile } from "@/shared/access/profile";
import { chime } from "@/shared/speech/chime";
import { hush } from "@/shared/speech/speech";
import { useStrings } from "@/shared/speech/strings";
import { useVoice } from "@/shared/speech/use-voice";
import type { Materials } from "./materials";
import { useAid } from "./use-aid";
import { affirms, needsWriting, PLAIN_FEEDBACK } from "./wording";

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
  const onMoment = useEffectEvent(() => {
    if (paused || !sayable) hush();
    else if (words) say(words);
    if (!paused && calm && !profile.muted && affirms(feedback)) chime();
  });
  useEffect(() => void onMoment(), [moment, paused, sayable]);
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
