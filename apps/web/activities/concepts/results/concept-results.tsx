import { type LanguageLearner, scoringOf } from "@playpath/game-core/language";
import { Badge, Card, Disclosure, Notice } from "@playpath/ui";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { FigureTable } from "@/shared/charts/figure-table";
import { PlaySessionLink } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { Caveats } from "@/shared/charts/play-marks";
import { type ActivityResults, ResultsCard, useEarlier } from "@/shared/results/results";
import { useConceptDescription } from "../assign/description";
import { useConceptWords } from "../wording";
import { TaskBadges } from "./accuracy";
import { OutcomeBadge, PlayedPicture } from "./answers";
import { CommunicationHeadline, CommunicationPanel, type Use } from "./communication";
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

type Exposure = LanguageLearner["firstExposures"][number];

interface ProbesCardProps {
  results: ActivityResults<unknown, LanguageLearner>;
  labelOf(conceptKey: string): string;
}

function ProbesCard({ results, labelOf }: ProbesCardProps) {
  const t = useTranslations("results.probes");
  const words = useConceptWords();
  const readEarlier = useEarlier(results);
  const { own } = results;
  const probed = own.concepts.filter((concept) => concept.probed);
  const usedUp = probed.filter((concept) => concept.unfamiliarLeft === 0);
  const tiles = (exposures: readonly Exposure[]) => (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(24rem,100%),1fr))] gap-3">
      {exposures.map((exposure, index) => (
        <ExposureTile key={index} exposure={exposure} concept={labelOf(exposure.conceptKey)} />
      ))}
    </ul>
  );
  return (
    <Card title={t("title")} description={t("meaning")}>
      <div className="space-y-3 text-sm">
        {own.firstExposures.length > 0 ? (
          tiles(own.firstExposures)
        ) : (
          <p className="rounded-base border border-dashed p-4 text-muted">{t("empty")}</p>
        )}
        {usedUp.length > 0 && (
          <Notice>
            {t("usedUp", { concepts: words.list(usedUp.map(({ key }) => labelOf(key))) })}
          </Notice>
        )}
        {probed
          .filter((concept) => concept.unfamiliarLeft > 0)
          .map(({ key, unfamiliarLeft }) => (
            <p key={key} className="text-muted">
              {t("left", { concept: labelOf(key), count: unfamiliarLeft })}
            </p>
          ))}
        {(["repeats", "notCounted"] as const)
          .filter((group) => own[group].period.total > 0)
          .map((group) => (
            <Disclosure key={group} title={t(`${group}.title`, { count: own[group].period.total })}>
              <p className="mb-3 text-muted">{t(`${group}.meaning`)}</p>
              <Periods
                unit="exposures"
                latest={own[group]}
                fetchEarlier={async (back) => (await readEarlier(back))?.own[group]}
              >
                {({ exposures }) => tiles(exposures)}
              </Periods>
            </Disclosure>
          ))}
      </div>
    </Card>
  );
}

function ExposureTile({ exposure, concept }: { exposure: Exposure; concept: string }) {
  const t = useTranslations("results.probes");
  const words = useConceptWords();
  const { answer, chance } = exposure;
  return (
    <li className="flex items-start gap-3 rounded-base border p-3">
      <PlayedPicture
        sha256={exposure.picture}
        alt={t("picture", { concept })}
        className="size-20 border"
      />
      <div className="min-w-0 space-y-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <strong className="text-base">{concept}</strong>
          {answer ? <OutcomeBadge outcome={answer.outcome} /> : <Badge>{t("unanswered")}</Badge>}
          <Caveats of={exposure}>{answer && <TaskBadges of={{ ...answer, chance }} />}</Caveats>
        </div>
        {answer && (
          <p className="text-muted">
            <span className="text-ink">{t("chance", { chance: words.percent(chance ?? 0) })}</span>
            {" · "}
            {words.condition(answer.condition)}
          </p>
        )}
        <PlaySessionLink mark={exposure} />
      </div>
    </li>
  );
}
