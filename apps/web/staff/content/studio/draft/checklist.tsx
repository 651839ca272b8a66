import type { ExemplarRole } from "@playpath/game-core/language";
import { Disclosure } from "@playpath/ui";
import clsx from "clsx";
import { ChevronRight, CircleCheck, CircleDashed, Lightbulb } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { Finding } from "./autosave";
import type { DraftField } from "./open-draft";
import { useDraftState, useNames } from "./open-draft";

const NAMED_CONCEPTS = 4;

function useFindingText() {
  const t = useTranslations("studio");
  const format = useFormatter();
  const names = useNames();
  return ({ code, field, count = 0, concepts = [], detail = "" }: Finding) => {
    if (code === "no_picture") return t(`slots.${field?.key as ExemplarRole}.add`);
    const more = concepts.length - NAMED_CONCEPTS;
    return t(`findings.${code}`, {
      count,
      detail: code === "untranslated_companions" ? names.language(detail) : detail,
      group: field?.section === "words" ? names.group(field.group) : "",
      part: field?.key ?? "",
      concepts: format.list([
        ...concepts.slice(0, NAMED_CONCEPTS).map(names.concept),
        ...(more > 0 ? [t("checklist.more", { count: more })] : []),
      ]),
    });
  };
}

interface ChecklistProps {
  /** Without it, the lines lead nowhere. */
  onGo?: (field: DraftField) => void;
}

function Findings({ findings, onGo }: ChecklistProps & { findings: readonly Finding[] }) {
  const textOf = useFindingText();
  return (
    <ul className="-mx-2 text-sm">
      {findings.map((finding) => {
        const { field, blocks } = finding;
        const Icon = blocks ? CircleDashed : Lightbulb;
        const row = "flex w-full gap-2 rounded-md px-2 py-1.5 text-start";
        const words = (
          <>
            <Icon
              size={18}
              className={clsx("mt-px shrink-0", blocks ? "text-attention" : "text-info")}
            />
            <span className="wrap-anywhere flex-1">{textOf(finding)}</span>
          </>
        );
        return (
          <li key={JSON.stringify([finding.code, field?.section, textOf(finding)])}>
            {field && onGo ? (
              <button
                type="button"
                onClick={() => onGo(field)}
                className={clsx(row, "cursor-pointer transition-colors hover:bg-primary-soft")}
              >
                {words}
                <ChevronRight size={18} className="mt-px shrink-0 text-muted rtl:rotate-180" />
              </button>
            ) : (
              <div className={row}>{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Checklist({ onGo }: ChecklistProps) {
  const t = useTranslations("studio.checklist");
  const checklist = useDraftState((state) => state.checklist);
  const blockers = checklist.filter(({ blocks }) => blocks);
  const advice = checklist.filter(({ blocks }) => !blocks);
  const ready = blockers.length === 0;
  return (
    <div className="flex flex-col gap-2">
      <p
        role="status"
        className={clsx("flex items-center gap-2 font-semibold", ready && "text-success")}
      >
        {ready && <CircleCheck size={20} />}
        {t("left", { count: blockers.length })}
      </p>
      {!ready && <Findings findings={blockers} onGo={onGo} />}
      {advice.length > 0 && (
        <Disclosure
          key={String(ready)}
          defaultExpanded={ready}
          title={t("advice", { count: advice.length })}
          className="text-sm"
        >
          <Findings findings={advice} onGo={onGo} />
        </Disclosure>
      )}
    </div>
  );
}
