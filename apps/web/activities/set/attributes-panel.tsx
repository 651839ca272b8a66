import type { AttributeEvidence } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { type EvidencePanelProps, greatest, useOutcomeWords } from "@/shared/outcomes/wording";

export function AttributesPanel({ data: rungs, played }: EvidencePanelProps<AttributeEvidence>) {
  const t = useTranslations("setResults.evidence");
  const general = useTranslations();
  const words = useOutcomeWords();
  if (!played) return null;
  const most = greatest(
    rungs.flatMap(({ rung, attributes }) => attributes.map((one) => ({ rung, ...one }))),
    ({ broken }) => broken,
  );
  return (
    <Panel
      title={t("title")}
      reading={
        most
          ? t("reading", { ...most, attribute: general(`setResults.attribute.${most.attribute}`) })
          : t("none")
      }
      method={t("method")}
      views={dotViews({
        rowLabel: t("attribute"),
        axis: { label: t("axis"), max: 1, format: words.percent },
        marks: [
          { key: "broken", label: t("broken"), shape: "diamond", colour: colourOf("prompted") },
        ],
        groups: rungs.map(({ rung, pilot, attributes }) => ({
          title: general("assignSet.rung", { rung }),
          note: "",
          pilot,
          rows: attributes.map(({ attribute, broken, possible }) => ({
            label: general(`setResults.attribute.${attribute}`),
            figures: { broken: { value: broken / possible, text: words.share(broken, possible) } },
          })),
        })),
      })}
    />
  );
}
