import { RadioGroup } from "@playpath/ui";
import clsx from "clsx";
import { GitCompareArrows } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useId, useRef } from "react";
import { sideOf } from "./differences";
import type { SharedEdit } from "./use-shared-edit";
import { useChangeWording, useFieldWording } from "./use-wording";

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
