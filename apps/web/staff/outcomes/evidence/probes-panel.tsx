import { useTranslations } from "next-intl";
import { colourOf } from "@/shared/charts/marks";
import { dotViews } from "./dot-plot";
import type { EvidenceProps } from "./evidence";
import { Panel } from "./panel";
import { useWording } from "./use-wording";

export function ProbesPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.probes");
  const results = useTranslations("results");
  const words = useWording(evidence);
  const { probes } = evidence;
  const figure = ({ independent, trials }: { independent: number; trials: number }) => ({
    value: independent / trials,
    text: words.share(independent, trials),
  });
  const conceptsWhere = (test: (probe: (typeof probes)[number]) => boolean) => [
    ...new Set(probes.filter(test).map(({ conceptKey }) => words.labelOf(conceptKey))),
  ];
  const missed = conceptsWhere(({ independent, trials }) => independent < trials);
  const right = conceptsWhere(({ conceptKey }) => !missed.includes(words.labelOf(conceptKey)));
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
            label: t("taught", { game: words.game(teaching.template), level: teaching.level }),
            figures: { teaching: figure(teaching), chance },
          };
          return {
            title: words.labelOf(probe.conceptKey),
            note: [words.conceptConditions(probe.condition), taught ? [] : t("unlike")]
              .flat()
              .join(" · "),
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
