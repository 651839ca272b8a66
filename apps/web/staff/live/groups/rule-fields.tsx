import { MINUTE_MS } from "@playpath/game-core";
import { BOARD_SIZES } from "@playpath/game-core/cards";
import { RadioGroup, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { Inputs } from "@/shared/api/trpc";

const LIMITS_IN_MINUTES = [2, 3, 5, 10, 15, 20, 30];

export type GroupDraft = Inputs["groups"]["open"];

interface RuleFieldsProps {
  draft: GroupDraft;
  onChange(change: Partial<GroupDraft>): void;
}

export function RuleFields({ draft, onChange }: RuleFieldsProps) {
  const t = useTranslations("groups");
  return (
    <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
      <RadioGroup
        label={t("form.mode")}
        options={(["cooperative", "competitive"] as const).map((value) => ({
          value,
          label: t("mode", { cooperative: `${value === "cooperative"}` }),
          hint: t(`form.${value}Hint`),
        }))}
        value={draft.cooperative ? "cooperative" : "competitive"}
        onChange={(mode) => onChange({ cooperative: mode === "cooperative" })}
      />
      <RadioGroup
        label={t("form.part")}
        options={[
          { value: "watch", label: t("form.watch") },
          { value: "play", label: t("form.play"), hint: t("form.playHint") },
        ]}
        value={draft.clinicianPlays ? "play" : "watch"}
        onChange={(part) => onChange({ clinicianPlays: part === "play" })}
      />
      <Select
        label={t("form.boardSize")}
        options={BOARD_SIZES.map((value) => ({ value, label: t("cards", { count: value }) }))}
        value={draft.boardSize}
        onChange={(boardSize) => onChange({ boardSize })}
      />
      <Select
        label={t("form.time")}
        options={[
          { value: 0, label: t("form.noLimit") },
          ...LIMITS_IN_MINUTES.map((minutes) => ({
            value: minutes * MINUTE_MS,
            label: t("limit", { minutes }),
          })),
        ]}
        value={draft.timeLimitMs ?? 0}
        onChange={(ms) => onChange({ timeLimitMs: ms || null })}
      />
      <div className="sm:col-span-2">
        <Switch
          label={t("smallDeck")}
          hint={t("form.smallDeckHint")}
          isSelected={draft.smallDeck}
          onChange={(smallDeck) => onChange({ smallDeck })}
        />
      </div>
    </div>
  );
}
