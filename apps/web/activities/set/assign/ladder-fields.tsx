import { ADAPTATION, LADDER } from "@playpath/game-core/set";
import { Card, Notice, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useId } from "react";
import type { FieldsProps } from "./fields";
import { RungPicture } from "./rung-picture";
import { useSettingWords } from "./use-wording";

const RUNGS = LADDER.map((_, index) => index + 1);

/** Moving either end of the range past the other takes the other along, so it is always valid. */
export function LadderFields(props: FieldsProps & { reached: number | null }) {
  const { settings, onChange, reached } = props;
  const t = useTranslations("assignSet");
  const words = useSettingWords();
  const name = useId();
  const { startingRung, highestRung, adapts, appearance } = settings;
  return (
    <Card title={t("ladder.title")} description={t("ladder.lead")}>
      {reached !== null && (
        <Notice className="mb-4">
          {t("ladder.resumes", { rung: Math.min(reached, highestRung) })}
        </Notice>
      )}
      <div
        role="radiogroup"
        aria-label={t("ladder.title")}
        className="grid @2xl:grid-cols-4 grid-cols-2 gap-2"
      >
        {RUNGS.map((rung) => (
          <label
            key={rung}
            className="has-focus-visible:focus-ring relative rounded-base border-2 p-1.5 text-sm hover:border-line-strong has-checked:border-primary has-checked:bg-primary-soft"
          >
            <span className={rung > highestRung ? "block opacity-40 grayscale" : undefined}>
              <RungPicture rung={rung} appearance={appearance} />
            </span>
            <span className="mt-2 flex items-center justify-between px-1 font-bold">
              {t("rung", { rung })}
              <input
                type="radio"
                name={name}
                checked={rung === startingRung}
                onChange={() =>
                  onChange({ startingRung: rung, highestRung: Math.max(rung, highestRung) })
                }
                className="size-4 accent-primary shadow-none outline-none"
              />
            </span>{" "}
            <span className="block px-1">{words.task(rung)}</span>{" "}
            <span className="block px-1 text-muted text-xs">{words.demand(rung)}</span>
          </label>
        ))}
      </div>
      <div className="mt-6 grid @xl:grid-cols-[12rem_1fr] items-start gap-6">
        <Select
          label={t("ladder.highest")}
          value={highestRung}
          onChange={(rung) =>
            onChange({ highestRung: rung, startingRung: Math.min(rung, startingRung) })
          }
          options={RUNGS.map((rung) => ({ value: rung, label: t("rung", { rung }) }))}
        />
        <Switch
          label={t("ladder.adapts")}
          hint={adapts ? t("ladder.adaptsHint", ADAPTATION) : t("ladder.holdsHint")}
          isSelected={adapts}
          onChange={(chosen) => onChange({ adapts: chosen })}
        />
      </div>
    </Card>
  );
}
