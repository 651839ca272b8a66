import { LEVELS, ROUND_FORMS } from "@playpath/game-core/space-walking";
import { Card, RadioGroup, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { WalkDraft } from "./use-walk-draft";
import { useWalkWording } from "./use-wording";

export function RoundCard({ draft, isNew }: { draft: WalkDraft; isNew: boolean }) {
  const t = useTranslations("assignWalk.round");
  return (
    <Card title={t("title")} description={isNew ? undefined : t("setLevel")}>
      <div className="grid @xl:grid-cols-2 gap-x-6 gap-y-4">
        <FormField draft={draft} />
        <div className="space-y-4">
          {isNew && <LevelField draft={draft} name="startLevel" label={t("startLevel")} />}
          <LevelField draft={draft} name="ceiling" label={t("ceiling")} />
        </div>
      </div>
    </Card>
  );
}

export function FormField({ draft }: { draft: WalkDraft }) {
  const t = useTranslations();
  return (
    <RadioGroup
      label={t("assignWalk.round.form")}
      value={draft.values.form}
      onChange={(form) => draft.change({ form })}
      options={ROUND_FORMS.map((value) => ({
        value,
        label: t(`walk.form.${value}`),
        hint: t(`assignWalk.round.${value}`),
      }))}
    />
  );
}

interface LevelFieldProps {
  draft: WalkDraft;
  name: "startLevel" | "ceiling";
  label: string;
}

export function LevelField({ draft, name, label }: LevelFieldProps) {
  const t = useTranslations("walk");
  const words = useWalkWording();
  const { form, [name]: level } = draft.values;
  return (
    <Select
      label={label}
      hint={words.levelAsks(level, form)}
      error={draft.errorAt(name)}
      value={level}
      onChange={(chosen) => draft.change({ [name]: chosen })}
      options={LEVELS.map((_, index) => ({
        value: index + 1,
        label: t("level", { level: index + 1 }),
        hint: words.levelAsks(index + 1, form),
      }))}
    />
  );
}
