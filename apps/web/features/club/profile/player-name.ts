import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent } from "react";
import { useClub } from "../store";

/** A name's number is a place in each list, so words added at the ends change nobody's name. */
const PLACES = 100;

const anyOf = (words: readonly string[]) => Math.floor(Math.random() * words.length);

/** Players type nothing, so a name can neither identify nor offend. */
export function usePlayerName() {
  const t = useTranslations("club.profile.names");
  const { settings, change } = useClub();
  const [firsts, seconds] = [t("first").split(" "), t("second").split(" ")];

  function draw(): void {
    const name = anyOf(firsts) * PLACES + anyOf(seconds);
    if (name === settings.name) draw();
    else change({ name });
  }

  const drawIfNameless = useEffectEvent(() => settings.name === null && draw());
  useEffect(() => void drawIfNameless(), [settings.name]);

  if (settings.name === null) return { name: "", draw };
  const first = firsts[Math.floor(settings.name / PLACES) % firsts.length] ?? "";
  const second = seconds[(settings.name % PLACES) % seconds.length] ?? "";
  return { name: t("whole", { first, second }), draw };
}
