import type { Communication, ConceptSettings } from "@playpath/game-core/language";
import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { Bar, PlayTable } from "@/shared/charts/figure-table";
import { Caveats } from "@/shared/charts/play-marks";
import {
  type AssignmentResults,
  Headline,
  NoResults,
  type ResultPoint,
} from "@/shared/results/results";
import { useConceptWords } from "../wording";

type Point = ResultPoint<object, Communication>;
export type Use = AssignmentResults<ConceptSettings, Point>;

export const ACTS = ["askedForTarget", "askedForOther", "refused", "noResponse"] as const;
const SHOWN_AT_FIRST = 5;

export function CommunicationHeadline({ of }: { of: Use }) {
  const t = useTranslations("results.headline");
  const latest = of.points.at(-1)?.totals;
  if (!latest) return null;
  return (
    <Headline
      figure={t("acts", { count: latest.acts })}
      note={t("opportunities", { count: latest.opportunities })}
    />
  );
}

export function CommunicationPanel({ of: { points } }: { of: Use }) {
  const t = useTranslations("results.use");
  if (points.length === 0) return <NoResults icon={MessageCircle} />;
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <PlayTable<Point>
        label={t("label")}
        sections={[{ rows: points }]}
        fold={{ after: SHOWN_AT_FIRST }}
        caveats={({ pilot }) => <Caveats of={{ pilot }} />}
        columns={[
          { label: t("perOpportunity"), isText: true, cell: ({ totals }) => <Acts {...totals} /> },
          { label: t("byMode"), isText: true, cell: ({ totals }) => <ActsByMode {...totals} /> },
          ...ACTS.map((act) => ({ label: t(act), cell: ({ totals }: Point) => totals[act] })),
        ]}
      />
    </div>
  );
}

function Acts({ acts, opportunities }: Communication) {
  const t = useTranslations("results.use");
  return (
    <>
      <strong>{t("actsPer", { acts, total: opportunities })}</strong>
      <span className="mt-1 flex w-24">
        <Bar share={acts / opportunities} fill="bg-info" />
      </span>
    </>
  );
}

export function ActsByMode(communication: Communication) {
  const t = useTranslations("results");
  const words = useConceptWords();
  if (communication.acts === 0) return <p className="text-muted">{t("use.noActs")}</p>;
  return (
    <ul>
      {communication.byModeAndPrompt.map(({ mode, promptLevel, aids, acts }) => (
        <li key={[mode, promptLevel, ...words.aids(aids)].join()} className="whitespace-nowrap">
          <strong className="tabular-nums">{acts}</strong> {t(`mode.${mode}`)}
          <span className="text-muted"> · {t(`promptLevel.${promptLevel}`)}</span>
          <span className="block text-muted">{words.aids(aids).join(" · ")}</span>
        </li>
      ))}
    </ul>
  );
}
