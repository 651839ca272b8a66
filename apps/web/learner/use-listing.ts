import type { Strings } from "@playpath/game-core";
import { ACTIVITIES } from "@/activities/playables";
import type { Assignment } from "@/learner/program/agenda";
import { useLocale } from "@/shared/speech/strings";

/** What a menu calls an assignment. */
export function useListing({ activity, settings }: Assignment) {
  const strings: Strings = useLocale().strings;
  const { title, heldCaption, untilLocalised } = ACTIVITIES[activity];
  const text = (key: string) => strings[key] ?? untilLocalised?.[key];
  return { title: text(title(settings)), heldCaption: heldCaption && text(heldCaption) };
}
