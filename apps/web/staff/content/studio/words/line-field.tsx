import { DRAFT_LIMITS, type DraftDocument, placeholderFaults } from "@playpath/clinic/inputs";
import { Notice, TextField } from "@playpath/ui";
import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { memo } from "react";
import {
  fieldId,
  type LinePlace,
  lineAt,
  useDraftState,
  useLine,
  useOpenDraft,
} from "../draft/open-draft";
import { Recording } from "./recording";

interface LineFieldProps extends LinePlace {
  label: string;
  language: string;
  direction: "ltr" | "rtl";
  placeholder?: string;
  /** What it translates, whose placeholders it must keep. */
  english?: string;
  /** Sets the label beside the field, on a wide screen. */
  sideBySide?: boolean;
  /** A line that has a recording shows it regardless. */
  recordable: boolean;
  /** Makes any change that follows from this one, before the line itself changes. */
  onType?: (document: DraftDocument, place: LinePlace, text: string) => void;
}

/** The findings that a person settles by confirming a line. */
const DOUBTS = ["stale_translation", "reworded_concept"] as const;

/** A string is one line, and a paste can bring characters that cannot be stored. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Surrogate}]+/gu, " ");

export const LineField = memo(function LineField(props: LineFieldProps) {
  const { group, stringKey, label, language, direction, english, sideBySide, onType } = props;
  const t = useTranslations("studio.words");
  const format = useFormatter();
  const { autosave } = useOpenDraft();
  const place = { group, stringKey };
  const { text, recording } = useLine(place);
  const faults = english ? placeholderFaults(english, text) : null;
  const error = [
    faults?.missing.length && t("keep", { names: format.list(faults.missing) }),
    faults?.unknown.length && t("unknown", { names: format.list(faults.unknown) }),
  ]
    .filter(Boolean)
    .join(" ");
  const doubt = useDraftState(({ checklist }) =>
    DOUBTS.find((code) =>
      checklist.some(
        ({ field, ...finding }) =>
          finding.code === code &&
          field?.section === "words" &&
          field.group === group &&
          finding.keys?.includes(stringKey),
      ),
    ),
  );
  const confirm = () =>
    autosave.change((document) => {
      lineAt(document, place).english = doubt === "reworded_concept" ? text : english;
    });
  const recordable = props.recordable || !!recording;

  return (
    <div
      id={fieldId({ section: "words", group, key: stringKey })}
      className={clsx("grid gap-x-1", recordable && "grid-cols-[minmax(0,1fr)_auto]")}
    >
      <TextField
        rows={1}
        label={label}
        value={text}
        error={error || undefined}
        maxLength={DRAFT_LIMITS.line}
        placeholder={props.placeholder}
        writtenIn={{ lang: language, dir: direction }}
        onChange={(typed) =>
          autosave.change((document) => {
            onType?.(document, place, oneLine(typed));
            Object.assign(lineAt(document, place), {
              text: oneLine(typed),
              english: english || undefined,
            });
          })
        }
        className={clsx(
          "[&_textarea]:field-sizing-content [&_textarea]:resize-none",
          sideBySide &&
            "md:grid md:grid-cols-2 md:items-center md:gap-x-4 [&>label]:font-normal [&>label]:text-base [&>span]:col-start-2",
        )}
      />
      {recordable && <Recording {...place} name={label} />}
      {doubt && (
        <Notice
          tone="attention"
          className="col-span-full mt-2 text-sm"
          button={{ label: t("stillFits", { code: doubt }), onPress: confirm }}
        >
          {t(doubt)}
        </Notice>
      )}
    </div>
  );
});
