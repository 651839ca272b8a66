import type { LanguageEvidence } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { type Dots, dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { type EvidencePanelProps, greatest, useOutcomeWords } from "@/shared/outcomes/wording";
import { useConceptWords } from "../wording";

/** The parts of a dot plot of shares. */
function useShares() {
  const label = useTranslations("results")("chance");
  const { percent, share } = useOutcomeWords();
  return {
    axis: (label: string) => ({ label, max: 1, format: percent }),
    share: (count: number, of: number) => ({ value: count / of, text: share(count, of) }),
    chance: (value: number) => ({ value, text: percent(value) }),
    chanceMark: { key: "chance", label, shape: "cross", colour: colourOf("chance") } as const,
  };
}

export const ConceptPanels = (props: EvidencePanelProps<LanguageEvidence>) => (
  <>
    {props.data.mastery.rows.length > 0 && <ProbesPanel {...props} />}
    {props.played && <SidesPanel {...props} />}
    {props.played && <DistractorsPanel {...props} />}
  </>
);

function ProbesPanel({ data, labelOf }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.probes");
  const shares = useShares();
  const words = useOutcomeWords();
  const games = useTranslations("gameTemplates");
  const { condition: conditionOf } = useConceptWords();
  const { probes } = data;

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
        axis: shares.axis(t("axis")),
        marks: [
          {
            key: "probe",
            label: t("probe"),
            shape: "triangle",
            colour: "var(--color-chart-probe)",
          },
          { key: "teaching", label: t("teaching"), shape: "disc", colour: colourOf("independent") },
          shares.chanceMark,
        ],
        groups: probes.map(({ teaching, ...probe }) => {
          const chance = shares.chance(probe.chance);
          const taught = teaching && {
            label: t("taught", { game: games(`${teaching.template}.name`), level: teaching.level }),
            figures: { teaching: shares.share(teaching.independent, teaching.trials), chance },
          };
          return {
            title: labelOf(probe.conceptKey),
            note: [conditionOf(probe.condition), taught ? [] : t("unlike")].flat().join(" · "),
            pilot: probe.pilot,
            rows: [
              {
                label: t("new"),
                figures: { probe: shares.share(probe.independent, probe.trials), chance },
              },
              taught ?? [],
            ].flat(),
          };
        }),
      })}
    />
  );
}

const PLACES = {
  2: ["left", "right"],
  3: ["left", "middle", "right"],
  4: ["left", "second", "third", "right"],
} as const;

function SidesPanel({ data }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.sides");
  const results = useTranslations("results");
  const { share, axis } = useShares();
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
        axis: axis(t("axis")),
        marks: [
          { key: "chosen", label: t("chosen"), shape: "disc", colour: colourOf("independent") },
          { key: "target", label: t("target"), shape: "diamond", colour: colourOf("prompted") },
        ],
        groups: layouts.map(({ fieldSize, inputMethod, mirrored, pilot, positions, choices }) => {
          const input = results(`inputMethod.${inputMethod}`);
          return {
            title: results("cards", { count: fieldSize }),
            note: mirrored ? `${input} · ${t("mirrored")}` : input,
            pilot,
            rows: positions.map(({ fromLeft, chosen, target }) => ({
              label: t(`place.${placeOf(fieldSize, fromLeft)}`),
              figures: { chosen: share(chosen, choices), target: share(target, choices) },
            })),
          };
        }),
      })}
    />
  );
}

function DistractorsPanel({ data, labelOf }: EvidencePanelProps<LanguageEvidence>) {
  const t = useTranslations("conceptEvidence.distractors");
  const general = useTranslations();
  const { share: figure, chance, chanceMark, axis } = useShares();
  const { aids: aidsOf } = useConceptWords();
  const targets = data.distractors.flatMap(({ distractors, ...target }) => {
    const picked = distractors.filter(({ chosen }) => chosen > 0);
    return picked.length > 0 ? { ...target, picked } : [];
  });

  function reading(): string {
    const pairs = targets.flatMap((target) => target.picked.map((one) => ({ target, ...one })));
    const most = greatest(pairs, ({ chosen }) => chosen);
    if (!most) return t("none");
    const { target, conceptKey, chosen, offered } = most;
    const names = { distractor: labelOf(conceptKey), target: labelOf(target.conceptKey) };
    return t("reading", { ...names, chosen, offered, cards: target.fieldSize });
  }

  const dots: Dots = {
    rowLabel: t("distractor"),
    axis: axis(t("axis")),
    marks: [
      { key: "chosen", label: t("chosen"), shape: "diamond", colour: colourOf("prompted") },
      chanceMark,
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
          figures: { chosen: figure(chosen, offered), chance: chance(1 / fieldSize) },
        })),
      })),
  };
  return (
    <Panel title={t("title")} reading={reading()} method={t("method")} views={dotViews(dots)} />
  );
}
