import { RadioGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Widely spoken, and without a two-letter tag of their own. Any other can be entered by its tag. */
const LONGER_TAGS = [
  "ckb",
  "fil",
  "yue",
  "haw",
  "ceb",
  "hmn",
  "syr",
  "fa-AF",
  "pt-BR",
  "fr-CA",
  "zh-Hant",
  "pa-Arab",
];

const RIGHT_TO_LEFT_SCRIPTS = [
  "Adlm",
  "Arab",
  "Aran",
  "Hebr",
  "Mand",
  "Nkoo",
  "Rohg",
  "Syrc",
  "Thaa",
];

/** Every language that this browser can name, in order of name. */
export function namedLanguages(locale: string) {
  const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  return [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), ...LONGER_TAGS]
    .filter((tag) => Intl.getCanonicalLocales(tag)[0] === tag)
    .flatMap((value) => {
      const label = names.of(value);
      return label ? [{ value, label }] : [];
    })
    .sort((a, b) => a.label.localeCompare(b.label, locale));
}

/** By the script that it is usually written in. */
export function usualDirection(tag: string): "ltr" | "rtl" {
  try {
    const { script = "" } = new Intl.Locale(tag).maximize();
    return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
  } catch {
    // Half typed.
    return "ltr";
  }
}

type Direction = "ltr" | "rtl";

export function DirectionField(props: { value: Direction; onChange: (value: Direction) => void }) {
  const t = useTranslations("studio.direction");
  const options = (["ltr", "rtl"] as const).map((value) => ({ value, label: t(value) }));
  return <RadioGroup {...props} label={t("label")} options={options} />;
}
