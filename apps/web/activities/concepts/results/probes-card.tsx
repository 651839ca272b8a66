import { Badge, Card, Disclosure, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { Periods } from "@/shared/charts/periods";
import { PilotBadge } from "@/shared/charts/play-marks";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { Caveats } from "./accuracy-figures";
import { sortExposures } from "./exposures";
import type { Exposure, Results } from "./figures";
import { OutcomeBadge } from "./outcome-badge";
import { PlayedPicture } from "./played-picture";
import { useSubject } from "./results-context";
import { useWording } from "./use-wording";

type Probes = Pick<Results, "probes" | "probePeriods">;

const groupIn = ({ probes, probePeriods }: Probes, group: keyof Probes["probePeriods"]) => ({
  exposures: sortExposures(probes)[group],
  period: probePeriods[group],
});

interface ProbesCardProps extends Probes, Pick<Results, "concepts"> {
  fetchEarlier: (back: number) => Promise<Probes>;
}

export function ProbesCard({ concepts, fetchEarlier, ...latest }: ProbesCardProps) {
  const t = useTranslations("results.probes");
  const words = useWording();
  const { first } = sortExposures(latest.probes);
  const probed = concepts.filter((concept) => concept.probed);
  const usedUp = probed.filter((concept) => concept.unfamiliarLeft === 0);
  return (
    <Card title={t("title")} description={t("meaning")}>
      <div className="space-y-3 text-sm">
        {first.length > 0 ? (
          <Exposures exposures={first} />
        ) : (
          <p className="rounded-base border border-dashed p-4 text-muted">{t("empty")}</p>
        )}
        {usedUp.length > 0 && (
          <Notice>{t("usedUp", { concepts: words.list(usedUp.map((one) => one.label)) })}</Notice>
        )}
        {probed
          .filter((concept) => concept.unfamiliarLeft > 0)
          .map(({ key, label, unfamiliarLeft }) => (
            <p key={key} className="text-muted">
              {t("left", { concept: label, count: unfamiliarLeft })}
            </p>
          ))}
        {(["repeats", "notCounted"] as const)
          .filter((group) => latest.probePeriods[group].total > 0)
          .map((group) => (
            <Disclosure
              key={group}
              title={t(`${group}.title`, { count: latest.probePeriods[group].total })}
            >
              <p className="mb-3 text-muted">{t(`${group}.meaning`)}</p>
              <Periods
                unit="exposures"
                latest={groupIn(latest, group)}
                fetchEarlier={async (back) => groupIn(await fetchEarlier(back), group)}
              >
                {({ exposures }) => <Exposures exposures={exposures} />}
              </Periods>
            </Disclosure>
          ))}
      </div>
    </Card>
  );
}

function Exposures({ exposures }: { exposures: readonly Exposure[] }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(24rem,100%),1fr))] gap-3">
      {exposures.map((exposure, index) => (
        <ExposureTile key={index} exposure={exposure} />
      ))}
    </ul>
  );
}

function ExposureTile({ exposure }: { exposure: Exposure }) {
  const t = useTranslations("results.probes");
  const words = useWording();
  const concept = useSubject().labelOf(exposure.conceptKey);
  const { answer, pilot } = exposure;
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
          {answer ? <Caveats of={{ ...answer, pilot }} /> : pilot && <PilotBadge />}
        </div>
        {answer && (
          <p className="text-muted">
            <span className="text-ink">
              {t("chance", { chance: words.percent(answer.chance) })}
            </span>
            {" · "}
            {words.condition(answer.condition)}
          </p>
        )}
        <PlaySessionLink mark={exposure} />
      </div>
    </li>
  );
}
