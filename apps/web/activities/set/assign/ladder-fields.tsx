import { ATTRIBUTES, cardOf, type Face, VALUES } from "@playpath/game-core/cards";
import { ADAPTATION, LADDER, rungAt } from "@playpath/game-core/set";
import { Card, Notice, Select, Switch } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { CardFace } from "@/kits/cards/board/card-face";
import type { FaceAppearance } from "@/kits/cards/board/props";
import { useSettingWords } from "./description";
import type { FieldsProps } from "./fields";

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

const PLACES = [0, 1, 2] as const;

/** A true set in which the first `varying` attributes differ. */
function exampleCard(varying: number, place: (typeof PLACES)[number]) {
  const values = ATTRIBUTES.map((name, index) => [name, VALUES[name][index < varying ? place : 0]]);
  return cardOf(Object.fromEntries(values) as Face);
}

interface RungPictureProps {
  rung: number;
  appearance: Partial<FaceAppearance>;
}

/** The cards that the learner must find have a dashed ring. */
export function RungPicture({ rung, appearance }: RungPictureProps) {
  const { varying, task } = rungAt(rung);
  return (
    <span className="grid grid-cols-3 gap-1 rounded-base bg-table-felt p-1.5">
      {PLACES.map((place) => (
        <CardFace
          key={place}
          card={exampleCard(varying, place)}
          appearance={appearance}
          className={clsx(
            "w-full rounded-md border-2 border-dashed p-0.5",
            task === "all" || place === 2 ? "border-starlight" : "border-transparent",
          )}
        />
      ))}
    </span>
  );
}
