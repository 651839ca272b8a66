import { useTranslations } from "next-intl";
import { colourOf } from "@/shared/charts/marks";
import { dotViews } from "./dot-plot";
import { type EvidenceProps, greatest } from "./evidence";
import { Panel } from "./panel";
import { useWording } from "./use-wording";

const PLACES = {
  2: ["left", "right"],
  3: ["left", "middle", "right"],
  4: ["left", "second", "third", "right"],
} as const;

export function SidesPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.sides");
  const results = useTranslations("results");
  const words = useWording(evidence);
  const { layouts, alternation } = evidence.sides;
  const placeOf = (fieldSize: number, fromLeft: number) =>
    PLACES[fieldSize as keyof typeof PLACES][fromLeft] ?? "right";

  function reading(): string {
    const habit = greatest(
      layouts.filter(({ favoured }) => favoured),
      ({ choices }) => choices,
    );
    if (habit?.favoured) {
      const { fieldSize: cards, choices, favoured } = habit;
      return t("favours", {
        cards,
        choices,
        ...favoured,
        place: placeOf(cards, favoured.fromLeft),
      });
    }
    const { alternates, ...moves } = alternation;
    if (alternates) return t("alternates", moves);
    return t(layouts.every(({ tooFew }) => tooFew) ? "tooFew" : "even");
  }

  return (
    <Panel
      title={t("title")}
      reading={reading()}
      method={t("method")}
      views={dotViews({
        rowLabel: t("card"),
        axis: { label: t("axis"), max: 1, format: words.percent },
        marks: [
          { key: "chosen", label: t("chosen"), shape: "disc", colour: colourOf("independent") },
          { key: "target", label: t("target"), shape: "diamond", colour: colourOf("prompted") },
        ],
        groups: layouts.map(({ fieldSize, inputMethod, mirrored, pilot, positions, choices }) => {
          const figure = (count: number) => ({
            value: count / choices,
            text: words.share(count, choices),
          });
          const input = results(`inputMethod.${inputMethod}`);
          return {
            title: results("cards", { count: fieldSize }),
            note: mirrored ? `${input} · ${t("mirrored")}` : input,
            pilot,
            rows: positions.map(({ fromLeft, chosen, target }) => ({
              label: t(`place.${placeOf(fieldSize, fromLeft)}`),
              figures: { chosen: figure(chosen), target: figure(target) },
            })),
          };
        }),
      })}
    />
  );
}
