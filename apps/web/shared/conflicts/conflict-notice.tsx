import { isolate } from "@playpath/game-core";
import { RadioGroup } from "@playpath/ui";
import clsx from "clsx";
import { GitCompareArrows } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useId, useRef } from "react";
import type messages from "@/messages/en/conflicts.json";
import { useLanguageName, useLibrary } from "@/shared/content/library";
import { useClinicTime } from "@/shared/staff-pages/profile";
import { type Change, type SharedEdit, sideOf } from "./shared-edit";

const SIDES = ["both", "theirs", "mine"] as const;

interface ConflictNoticeProps {
  edit: SharedEdit;
  /** What is in the form now. */
  mine: object;
  className?: string;
}

/** Shows who saved first and what they changed, and asks which to keep. Nothing until then. */
export function ConflictNotice({ edit, mine, className }: ConflictNoticeProps) {
  const t = useTranslations("conflicts");
  const wordChange = useChangeWording();
  const { label, value } = useFieldWording();
  const notice = useRef<HTMLElement>(null);
  const id = useId();
  const { theirs } = edit;
  useEffect(() => {
    if (theirs) notice.current?.focus();
  }, [theirs]);
  if (!theirs) return null;

  const differences = edit.differences(mine);
  return (
    <section
      ref={notice}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-story`}
      className={clsx(
        "wrap-anywhere @container scroll-my-24 rounded-base bg-attention-soft p-4",
        className,
      )}
    >
      <p id={`${id}-title`} className="flex gap-2 font-semibold text-attention">
        <GitCompareArrows size={20} className="mt-0.5 shrink-0" />
        {t("title")}
      </p>
      <div id={`${id}-story`} className="mt-1 text-sm">
        <ul className="font-semibold">
          {theirs.changes.toReversed().map((change) => (
            <li key={change.at + change.action}>{wordChange(change)}</li>
          ))}
        </ul>
        <p className="mt-1">
          {t(differences.length > 0 ? "choose" : "noClash")} {theirs.removed && t("removed")}
        </p>
      </div>
      {differences.length > 0 && (
        <div className="mt-3 grid @lg:grid-cols-2 gap-3">
          {differences.map((each) => (
            <RadioGroup
              key={each.path}
              label={label(each.field)}
              hint={t("before", { value: value(each.field, each.before) })}
              value={sideOf(each, edit.choices)}
              onChange={(side) => edit.choose(each.path, side)}
              options={SIDES.filter((side) => side in each.options).map((side) => ({
                value: side,
                label: t(`sides.${side}`, { value: value(each.field, each.options[side]) }),
              }))}
              className="rounded-base bg-card p-3"
            />
          ))}
        </div>
      )}
    </section>
  );
}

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
function useFieldWording() {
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
