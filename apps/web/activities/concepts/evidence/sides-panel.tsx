import type { LanguageEvidence } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { type EvidencePanelProps, greatest, useOutcomeWords } from "@/shared/outcomes/wording";

const PLACES = {
  2: ["left", "right"],
  3: ["left", "middle", "right"],
  4: ["left", "second", "third", "right"],
} as const;

export function SidesPanel({ data }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.sides");
  const results = useTranslations("results");
  const words = useOutcomeWords();
  const { layouts, alternation } = data.sides;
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
