import type { Answer, More } from "@playpath/game-core/example";
import { NumberField } from "@playpath/ui";
import { Dice3 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type EditorProps, PlanForm } from "@/shared/plans/plan-form";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";

function Editor(props: EditorProps) {
  const t = useTranslations("example");
  const saved = props.saved?.settings as More["settings"] | undefined;
  const [trials, setTrials] = useState(saved?.trials ?? 10);
  const shows = [{ kind: "activity", key: "example" }] as const;
  return (
    <PlanForm {...props} settings={[{ trials }]} shows={shows} preview={t("about")} advanced={null}>
      {() => (
        <NumberField
          label={t("length")}
          minValue={1}
          maxValue={50}
          value={trials}
          onChange={setTrials}
        />
      )}
    </PlanForm>
  );
}

export const staffExample: StaffActivity = {
  icon: Dice3,
  Thumbnail: () => <Dice3 />,
  Editor,
  useDescription: () => ({
    title: useTranslations("example")("name"),
    ...{ subject: "", facts: [], levels: [] },
  }),
  useWording: () => ({ facets: () => ({}) }),
  useFacts() {
    const t = useTranslations();
    return ({ payload: { trial, correct } }: { payload: Answer }) => ({
      title: t("replay.facts.trial", { number: trial, attempt: 1 }),
      outcome: t(`results.outcome.${correct ? "independent" : "wrong"}`),
      rows: {},
    });
  },
  Mirror: lazyMirror(async () => (await import("./playable")).MoreScreen),
  LiveStatus: ({ view }) => useTranslations("example")("status", view as { trial: number }),
};
