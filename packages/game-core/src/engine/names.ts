// What a person typed or imported must show something, and must not disturb the text around it.

/** Joiners and variation selectors stay: Persian, Indic, Mongolian and Japanese names need them. */
const INVISIBLE =
  /[\p{Bidi_Control}\u00ad\u200b\u2060-\u2064\u206a-\u206f\ufeff\u115f\u1160\u2800\u3164\uffa0]/gu;
const BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
const INK = /[^\p{M}\p{Z}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** The blocks that Unicode keeps for scripts written from right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const showsSomething = (text: string) => INK.test(text);

/** A name as it is stored: one line, with no direction controls. Empty if it would show nothing. */
export function cleanName(typed: string): string {
  const name = typed.replace(INVISIBLE, "").replace(BREAKS, " ").trim();
  return showsSomething(name) ? name : "";
}

/**
 * What `<bdi>` does, for a name in an English sentence or list that is plain text. A name that runs
 * from left to right needs no marks, and gets none.
 */
export function isolate(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
