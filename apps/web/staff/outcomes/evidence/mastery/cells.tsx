import { Badge, type Tone } from "@playpath/ui";
import {
  Check,
  CircleDashed,
  Hourglass,
  House,
  type LucideIcon,
  Sprout,
  TrendingUp,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { Evidence } from "../evidence";
import type { Wording } from "../use-wording";

export type Row = Evidence["mastery"]["rows"][number];
type Taught = NonNullable<Row["discrimination"]>;

const LOOKS: Record<Taught["standing"], { tone: Tone; icon: LucideIcon }> = {
  mastered: { tone: "success", icon: Check },
  unconfirmed: { tone: "primary", icon: House },
  twoCards: { tone: "info", icon: TrendingUp },
  practice: { tone: "info", icon: TrendingUp },
  tooEarly: { tone: "neutral", icon: Hourglass },
  learning: { tone: "attention", icon: Sprout },
  errorless: { tone: "neutral", icon: CircleDashed },
};

const NOTE = "text-muted text-xs";

function NotAssessed() {
  return <p className="text-muted italic">{useTranslations("results.nodes")("notAssessed")}</p>;
}

export function TaughtCell({ cell, words }: { cell: Taught | null; words: Wording }) {
  const t = useTranslations("evidence.mastery");
  const results = useTranslations("results");
  if (!cell) return <NotAssessed />;
  const { standing, independent, trials, chance, days, condition, earlierLevel } = cell;
  return (
    <div className="space-y-1">
      <Badge {...LOOKS[standing]}>{t(`standing.${standing}`)}</Badge>
      <p className="font-semibold">{words.share(independent, trials)}</p>
      <p className={NOTE} title={words.conceptConditions(condition)}>
        {t("taught", { chance: words.percent(chance), level: condition.level, days })}
        {condition.assessment && ` · ${results("assessment", { assessment: "true" })}`}
      </p>
      {cell.otherMisses > 0 && (
        <p className={NOTE}>{t("otherMisses", { count: cell.otherMisses })}</p>
      )}
      {earlierLevel !== null && <p className={NOTE}>{t("earlier", { level: earlierLevel })}</p>}
    </div>
  );
}

export function UseCell({ cell }: { cell: Row["natural_routine"] }) {
  const t = useTranslations();
  if (!cell) return <NotAssessed />;
  const { acts, opportunities: total, unprompted } = cell;
  return (
    <div className="space-y-1">
      <p className="font-semibold">{t("results.use.actsIn", { acts, total })}</p>
      <p className={NOTE}>{t("evidence.mastery.unprompted", { count: unprompted })}</p>
    </div>
  );
}

export function ProbeCell({ cell, words }: { cell: Row["probe"]; words: Wording }) {
  const t = useTranslations("evidence.mastery");
  if (cell.length === 0) return <NotAssessed />;
  return (
    <div className="space-y-1">
      {cell.map(({ condition, independent, trials, chance }) => (
        <p key={words.conceptConditions(condition)} title={words.conceptConditions(condition)}>
          <span className="block font-semibold">{t("probed", { independent, trials })}</span>
          <span className={NOTE}>
            {t("chance", { chance: words.percent(chance), task: condition.task })}
          </span>
        </p>
      ))}
    </div>
  );
}
