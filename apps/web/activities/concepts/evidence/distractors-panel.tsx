import type { LanguageEvidence } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { type Dots, dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { type EvidencePanelProps, greatest, useOutcomeWords } from "@/shared/outcomes/wording";
import { useConceptWords } from "../wording";

export function DistractorsPanel({ data, labelOf }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.distractors");
  const general = useTranslations();
  const words = useOutcomeWords();
  const { aids: aidsOf } = useConceptWords();
  const targets = data.distractors.flatMap(({ distractors, ...target }) => {
    const picked = distractors.filter(({ chosen }) => chosen > 0);
    return picked.length > 0 ? { ...target, picked } : [];
  });
  const figure = (count: number, of: number) => ({
    value: count / of,
    text: words.share(count, of),
  });

  function reading(): string {
    const pairs = targets.flatMap((target) => target.picked.map((one) => ({ target, ...one })));
    const most = greatest(pairs, ({ chosen }) => chosen);
    if (!most) return t("none");
    const { target, conceptKey, chosen, offered } = most;
    const names = {
      distractor: labelOf(conceptKey),
      target: labelOf(target.conceptKey),
    };
    return t("reading", { ...names, chosen, offered, cards: target.fieldSize });
  }

  const dots: Dots = {
    rowLabel: t("distractor"),
    axis: { label: t("axis"), max: 1, format: words.percent },
    marks: [
      { key: "chosen", label: t("chosen"), shape: "diamond", colour: colourOf("prompted") },
      {
        key: "chance",
        label: general("results.chance"),
        shape: "cross",
        colour: colourOf("chance"),
      },
    ],
    groups: targets
      .toSorted((a, b) => a.conceptKey.localeCompare(b.conceptKey) || a.fieldSize - b.fieldSize)
      .map(({ conceptKey, task, fieldSize, aids, pilot, picked }) => ({
        title: t("askedFor", { target: labelOf(conceptKey) }),
        note: [
          general(`results.task.${task}`),
          general("results.cards", { count: fieldSize }),
          ...aidsOf(aids),
        ].join(" · "),
        pilot,
        rows: picked.map(({ conceptKey, chosen, offered }) => ({
          label: labelOf(conceptKey),
          figures: {
            chosen: figure(chosen, offered),
            chance: { value: 1 / fieldSize, text: words.percent(1 / fieldSize) },
          },
        })),
      })),
  };
  return (
    <Panel title={t("title")} reading={reading()} method={t("method")} views={dotViews(dots)} />
  );
}
