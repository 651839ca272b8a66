import { groupBy, perMinute } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import { type Dots, dotViews } from "@/shared/charts/dot-plot";
import { colourOf } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { capitalised, greatest } from "@/shared/outcomes/wording";
import { type Evidence, type EvidenceProps, useWording } from "./evidence";

type Pair = Evidence["company"]["pairs"][number];
type Side = Pair["home"];

const SIDES = ["supervised", "home"] as const;
/** With fewer trials, or a lower score in rounds, on either side, the difference is not put into words. */
const FEWEST = 10;

const inRounds = ({ like }: Pair) => like.round !== null;
const paceOf = ({ score, activeMs }: Side) => perMinute(score, activeMs) ?? 0;
const smallerSide = (pair: Pair) =>
  Math.min(...SIDES.map((name) => pair[name][inRounds(pair) ? "score" : "trials"]));

export function CompanyPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.company");
  const results = useTranslations("results");
  const format = useFormatter();
  const words = useWording(evidence);
  const { pairs, playSessions } = evidence.company;
  const whole = (value: number) => format.number(value, { maximumFractionDigits: 0 });
  const thingsIn = ({ like }: Pair) => words.term(like.measure, "things");
  const chanceOf = ({ chance }: Side) => chance ?? 0;
  const figureOf = (pair: Pair, side: Side) =>
    inRounds(pair)
      ? {
          value: paceOf(side),
          text: t("pace", {
            rate: whole(paceOf(side)),
            things: thingsIn(pair),
            rounds: side.playSessions,
          }),
        }
      : { value: side.value, text: words.share(side.score, side.trials) };

  function reading(): string {
    const pair = greatest(pairs, smallerSide);
    if (!pair) return t("none", playSessions);
    if (smallerSide(pair) < FEWEST) return t("tooFew", { fewest: FEWEST });
    const told = (side: Side) =>
      inRounds(pair)
        ? figureOf(pair, side).text
        : t("accuracy", {
            share: figureOf(pair, side).text,
            chance: words.percent(chanceOf(side)),
          });
    return t("reading", {
      game: words.assignment(pair.like.assignmentId),
      level: words.levels(pair.like.activity, pair.like),
      home: told(pair.home),
      supervised: told(pair.supervised),
    });
  }

  const marks: Dots["marks"] = [
    { key: "supervised", label: t("supervised"), shape: "disc", colour: colourOf("independent") },
    { key: "home", label: t("home"), shape: "square", colour: colourOf("prompted") },
  ];
  const groupOf = (pair: Pair) => ({
    title: words.assignment(pair.like.assignmentId),
    note: words.conditions(pair.like),
    pilot: pair.pilot,
    rows: SIDES.map((name) => {
      const side = pair[name];
      const chance = { value: chanceOf(side), text: words.percent(chanceOf(side)) };
      return { label: t(name), figures: { [name]: figureOf(pair, side), chance } };
    }),
  });
  const byPace = groupBy(pairs.filter(inRounds), thingsIn).map(({ key: things, items }) => {
    const fastest = Math.max(...items.flatMap((pair) => SIDES.map((name) => paceOf(pair[name]))));
    const label = capitalised(t("paceAxis", { things }));
    const axis = { label, max: Math.ceil(fastest / 20) * 20, format: whole };
    return { rowLabel: t("where"), axis, marks, groups: items.map(groupOf) };
  });

  return (
    <Panel
      title={t("title")}
      reading={reading()}
      method={t("method", playSessions)}
      views={dotViews(
        {
          rowLabel: t("where"),
          axis: { label: t("axis"), max: 1, format: words.percent },
          marks: [
            ...marks,
            { key: "chance", label: results("chance"), shape: "cross", colour: colourOf("chance") },
          ],
          groups: pairs.filter((pair) => !inRounds(pair)).map(groupOf),
        },
        ...byPace,
      )}
    />
  );
}
