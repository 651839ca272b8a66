import { type LanguageLearner, scoringOf } from "@playpath/game-core/language";
import { Disclosure } from "@playpath/ui";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { FigureTable } from "@/shared/charts/figure-table";
import { type ActivityResults, ResultsCard } from "@/shared/results/results";
import { useConceptDescription } from "../assign/description";
import { CommunicationHeadline, CommunicationPanel, type Use } from "./communication";
import { ProbesCard } from "./probes-card";
import { AccuracyHeadline, type Teaching, TeachingPanel } from "./teaching";

type Game = Teaching | Use;

const isUse = (game: Game): game is Use => scoringOf(game.settings) === "use";

/** Teaching, Use and probes stay apart. */
export function ConceptResults({ results }: { results: ActivityResults<Game, LanguageLearner> }) {
  const t = useTranslations("results");
  const { own, labels } = results;
  const labelOf = (key: string) => labels[key] ?? key;
  const games = results.assignments
    .filter(
      ({ settings, removed, played }) => scoringOf(settings) !== "probe" && (played || !removed),
    )
    .toSorted((a, b) => Number(isUse(a)) - Number(isUse(b)));
  const first = games.find(({ points }) => points.length > 0);
  const probes = own.firstExposures.length + own.repeats.period.total + own.notCounted.period.total;
  if (!first && probes === 0) return null;
  return (
    <div className="space-y-6">
      <ResultsCard
        results={{ ...results, assignments: games }}
        words={{ title: t("title"), description: t("description"), tabs: t("games") }}
        first={first}
        useDescription={useConceptDescription}
        headline={(game) =>
          game.points.length > 0 &&
          (isUse(game) ? <CommunicationHeadline of={game} /> : <AccuracyHeadline of={game} />)
        }
        footer={<LearningNodes concepts={own.concepts} labelOf={labelOf} />}
      >
        {(game) =>
          isUse(game) ? (
            <CommunicationPanel of={game} />
          ) : (
            <TeachingPanel of={game} labelOf={labelOf} />
          )
        }
      </ResultsCard>
      <ProbesCard results={results} labelOf={labelOf} />
    </div>
  );
}

/** Node keys come from content and have no strings of their own. */
const nodeName = (key: string) => key.replaceAll("_", " ");

interface LearningNodesProps extends Pick<LanguageLearner, "concepts"> {
  labelOf(conceptKey: string): string;
}

function LearningNodes({ concepts, labelOf }: LearningNodesProps) {
  const t = useTranslations("results.nodes");
  const keys = [...new Set(concepts.flatMap(({ nodes }) => nodes.map((node) => node.key)))];
  if (keys.length === 0) return null;
  return (
    <Disclosure title={t("title")} className="text-sm">
      <p className="mb-3 max-w-3xl text-muted">{t("meaning")}</p>
      <FigureTable<string>
        label={t("title")}
        sections={[{ rows: keys }]}
        columns={[
          { label: t("node"), cell: nodeName, className: "first-letter:uppercase" },
          ...concepts.map(({ key, nodes }) => ({
            label: labelOf(key),
            isText: true,
            className: "text-muted",
            cell(nodeKey: string) {
              const node = nodes.find((one) => one.key === nodeKey);
              if (!node) return t("notApplicable");
              if (!node.shown) return t(node.assessable ? "notShown" : "notAssessed");
              return (
                <span className="flex items-center gap-1 font-semibold text-primary">
                  <Check size={16} />
                  {t("shown")}
                </span>
              );
            },
          })),
        ]}
      />
    </Disclosure>
  );
}
