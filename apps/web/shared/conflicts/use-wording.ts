import { isolate } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import type messages from "@/messages/en/conflicts.json";
import { useLibrary } from "@/shared/content/library";
import { useLanguageName } from "@/shared/content/use-language-name";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import type { Change } from "./use-shared-edit";

type Messages = typeof messages;

/** Typed by a person, and so shown exactly. Any other string is a key. */
const TYPED = /^(name|firstName|lastName|reference|birthDate|instructions|advice|precaution)$/;

const inWords = (key: string) =>
  key
    .replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_.]/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

/** Who did what, and when by the clinic's clock. */
export function useChangeWording() {
  const t = useTranslations("conflicts");
  const { moment } = useClinicTime();
  return ({ action, by, byYou, at }: Change) => {
    const verb = `did.${action.split(".")[1] as keyof Messages["did"]}` as const;
    return t("change", {
      who: isolate(byYou ? t("you") : by),
      did: t(t.has(verb) ? verb : "did.revised"),
      when: moment(at),
    });
  };
}

/** A setting that has no words of its own yet is shown by its key, so that no change is hidden. */
export function useFieldWording() {
  const t = useTranslations("conflicts");
  const format = useFormatter();
  const languageName = useLanguageName();
  const concepts = useLibrary().data?.concepts;

  function label(field: string): string {
    const key = `fields.${field as keyof Messages["fields"]}` as const;
    return t.has(key) ? t(key) : inWords(field);
  }

  function value(field: string, held: unknown): string {
    if (Array.isArray(held)) return format.list(held.map((one) => value(field, one))) || t("none");
    if (typeof held === "boolean") return t(held ? "on" : "off");
    if (typeof held === "number") {
      return field.endsWith("Ms") ? t("seconds", { seconds: held / 1000 }) : format.number(held);
    }
    if (typeof held !== "string" || held === "") return t("none");
    if (TYPED.test(field) || field === "timeZone") return held;
    if (field === "language") return languageName(held);
    if (field === "targets" || field === "excludedConcepts") {
      return concepts?.find(({ key }) => key === held)?.label ?? inWords(held);
    }
    const method = `methods.${held as keyof Messages["methods"]}` as const;
    return field === "method" && t.has(method) ? t(method) : inWords(held);
  }

  return { label, value };
}
