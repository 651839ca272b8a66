import type { LanguageLearner } from "@playpath/game-core/language";
import { Badge, Card, Disclosure, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { PlaySessionLink } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { Caveats } from "@/shared/charts/play-marks";
import { type ActivityResults, useEarlier } from "@/shared/results/results";
import { useConceptWords } from "../wording";
import { TaskBadges } from "./accuracy";
import { OutcomeBadge, PlayedPicture } from "./answers";

type Exposure = LanguageLearner["firstExposures"][number];

interface ProbesCardProps {
  results: ActivityResults<unknown, LanguageLearner>;
  labelOf(conceptKey: string): string;
}

export function ProbesCard({ results, labelOf }: ProbesCardProps) {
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
