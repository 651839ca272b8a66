import { DEFAULT_SET_SETTINGS, type SetSettings } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type EditorProps, PlanForm } from "@/shared/plans/plan-form";
import { useSetDescription, useSettingWords } from "./description";
import { AdvancedFields, RoundFields } from "./fields";
import { LadderFields, RungPicture } from "./ladder-fields";

export function SetEditor(props: EditorProps) {
  const { saved, assignment } = props;
  const [settings, setSettings] = useState(
    (saved?.settings ?? DEFAULT_SET_SETTINGS) as SetSettings,
  );
  const fields = {
    settings,
    onChange: (change: Partial<SetSettings>) => setSettings((before) => ({ ...before, ...change })),
  };
  const reached = assignment?.progress.level ?? null;
  const rung = Math.min(reached ?? settings.startingRung, settings.highestRung);
  return (
    <PlanForm
      {...props}
      settings={[settings]}
      shows={[{ kind: "activity", key: "set" }]}
      preview={<Preview settings={settings} rung={rung} />}
      advanced={<AdvancedFields {...fields} />}
    >
      {() => (
        <>
          <LadderFields {...fields} reached={reached} />
          <RoundFields {...fields} />
        </>
      )}
    </PlanForm>
  );
}

function Preview({ settings, rung }: { settings: SetSettings; rung: number }) {
  const t = useTranslations("assignSet");
  const words = useSettingWords();
  const { subject, facts } = useSetDescription(settings);
  return (
    <div className="space-y-2">
      <RungPicture rung={rung} appearance={settings.appearance} />
      <p className="font-semibold">
        {t("rung", { rung })} · {words.task(rung)}
      </p>
      <p className="text-muted text-sm">{[subject, ...facts].join(" · ")}</p>
    </div>
  );
}
