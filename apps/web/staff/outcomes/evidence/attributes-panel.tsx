import { useTranslations } from "next-intl";
import { colourOf } from "@/shared/charts/marks";
import { dotViews } from "./dot-plot";
import { type EvidenceProps, greatest } from "./evidence";
import { Panel } from "./panel";
import { useWording } from "./use-wording";

/** SET's counterpart of the distractors. */
export function AttributesPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.attributes");
  const general = useTranslations();
  const words = useWording(evidence);
  const rungs = evidence.attributeErrors;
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
