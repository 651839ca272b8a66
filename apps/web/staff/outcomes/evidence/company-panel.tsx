import { useFormatter, useTranslations } from "next-intl";
import { colourOf } from "@/shared/charts/marks";
import { type Dots, dotViews } from "./dot-plot";
import { type Evidence, type EvidenceProps, greatest } from "./evidence";
import { Panel } from "./panel";
import { useWording } from "./use-wording";

type Pair = Evidence["company"]["pairs"][number];
type Side = Pair["home"];

const SIDES = ["supervised", "home"] as const;
/** With fewer trials or steps on either side, the difference is not put into words. */
const FEWEST = 10;

const perMinute = ({ trials, clockMs }: Side) => (trials * 60_000) / clockMs;
const isWalk = ({ like }: Pair) => like.activity === "space_walking";
const smallerSide = ({ home, supervised }: Pair) => Math.min(home.trials, supervised.trials);

export function CompanyPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.company");
  const results = useTranslations("results");
  const format = useFormatter();
  const words = useWording(evidence);
  const { pairs, playSessions } = evidence.company;
  const whole = (value: number) => format.number(value, { maximumFractionDigits: 0 });
  const chanceOf = ({ expected, trials }: Side) => expected / trials;
  const figureOf = (pair: Pair, side: Side) =>
    isWalk(pair)
      ? {
          value: perMinute(side),
          text: t("pace", { steps: whole(perMinute(side)), rounds: side.playSessions }),
        }
      : { value: side.independent / side.trials, text: words.share(side.independent, side.trials) };

  function reading(): string {
    const pair = greatest(pairs, smallerSide);
    if (!pair) return t("none", playSessions);
    if (smallerSide(pair) < FEWEST) return t("tooFew", { fewest: FEWEST });
    const told = (side: Side) =>
      isWalk(pair)
        ? figureOf(pair, side).text
        : t("accuracy", {
            share: figureOf(pair, side).text,
            chance: words.percent(chanceOf(side)),
          });
    const { assignmentId, level, activity } = pair.like;
    const game = words.assignment(assignmentId);
    return t("reading", {
      game,
      level,
      activity,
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
  const walks = pairs.filter(isWalk);
  const fastest = Math.max(...walks.flatMap((pair) => SIDES.map((name) => perMinute(pair[name]))));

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
          groups: pairs.filter((pair) => !isWalk(pair)).map(groupOf),
        },
        {
          rowLabel: t("where"),
          axis: { label: t("paceAxis"), max: Math.ceil(fastest / 20) * 20, format: whole },
          marks,
          groups: walks.map(groupOf),
        },
      )}
    />
  );
}
