import type { LanguageEvidence } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { type EvidencePanelProps, useOutcomeWords } from "@/shared/outcomes/wording";
import { useConceptWords } from "../wording";

export function ProbesPanel({ data, labelOf }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.probes");
  const results = useTranslations("results");
  const words = useOutcomeWords();
  const games = useTranslations("gameTemplates");
  const { condition: conditionOf } = useConceptWords();
  const { probes } = data;
  const figure = ({ independent, trials }: { independent: number; trials: number }) => ({
    value: independent / trials,
    text: words.share(independent, trials),
  });
  const conceptsWhere = (test: (probe: (typeof probes)[number]) => boolean) => [
    ...new Set(probes.filter(test).map(({ conceptKey }) => labelOf(conceptKey))),
  ];
  const missed = conceptsWhere(({ independent, trials }) => independent < trials);
  const right = conceptsWhere(({ conceptKey }) => !missed.includes(labelOf(conceptKey)));
  const kind = missed.length === 0 ? "right" : right.length === 0 ? "missed" : "mixed";

  return (
    <Panel
      title={t("title")}
      reading={
        probes.length === 0
          ? t("none")
          : t(`reading.${kind}`, { right: words.list(right), missed: words.list(missed) })
      }
      method={t("method")}
      views={dotViews({
        rowLabel: t("pictures"),
        axis: { label: t("axis"), max: 1, format: words.percent },
        marks: [
          {
            key: "probe",
            label: t("probe"),
            shape: "triangle",
            colour: "var(--color-chart-probe)",
          },
          { key: "teaching", label: t("teaching"), shape: "disc", colour: colourOf("independent") },
          { key: "chance", label: results("chance"), shape: "cross", colour: colourOf("chance") },
        ],
        groups: probes.map(({ teaching, ...probe }) => {
          const chance = { value: probe.chance, text: words.percent(probe.chance) };
          const taught = teaching && {
            label: t("taught", { game: games(`${teaching.template}.name`), level: teaching.level }),
            figures: { teaching: figure(teaching), chance },
          };
          return {
            title: labelOf(probe.conceptKey),
            note: [conditionOf(probe.condition), taught ? [] : t("unlike")].flat().join(" · "),
            pilot: probe.pilot,
            rows: [
              { label: t("new"), figures: { probe: figure(probe), chance } },
              taught ?? [],
            ].flat(),
          };
        }),
      })}
    />
  );
}
