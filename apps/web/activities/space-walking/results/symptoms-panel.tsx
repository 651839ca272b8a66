import { RATINGS, type RatingTime, type Symptoms } from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PlayTable } from "@/shared/charts/figure-table";
import { ChartMark, colourOf, Legend, Swatch } from "@/shared/charts/marks";
import { ConcernBadge } from "@/shared/charts/play-marks";

const SHOWN_AT_FIRST = 6;

const MARKS = {
  before: { shape: "diamond", colour: colourOf("prompted") },
  after: { shape: "disc", colour: colourOf("independent") },
} as const;

export function SymptomsPanel({ symptoms }: { symptoms: readonly Symptoms[] }) {
  const t = useTranslations("walkResults.symptoms");
  if (symptoms.length === 0) return <p className="py-6 text-muted">{t("none")}</p>;
  const column = (
    name: RatingTime | "limit" | "scale" | "concern",
    cell: (row: Symptoms) => ReactNode,
  ) => ({ label: t(name), isText: true, cell });
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <Legend>
        {(["before", "after"] as const).map((when) => (
          <li key={when}>
            <Swatch {...MARKS[when]} />
            {t(when)}
          </li>
        ))}
        <li>
          <span className="size-4 border-danger border-s-2 bg-danger-soft" />
          {t("aboveLimit")}
        </li>
      </Legend>
      <PlayTable
        label={t("label")}
        sections={[{ rows: symptoms }]}
        fold={{ after: SHOWN_AT_FIRST, keep: ({ concern }) => concern !== null }}
        className="[&_tbody]:align-middle!"
        columns={[
          column("before", (row) => <Rating of={row} when="before" />),
          column("after", (row) => <Rating of={row} when="after" />),
          column("limit", ({ symptomLimit }) => symptomLimit),
          column("scale", (row) => <Scale {...row} />),
          column("concern", ({ concern }) => <ConcernBadge concern={concern} />),
        ]}
      />
    </div>
  );
}

export function Rating({ of, when }: { of: Symptoms; when: RatingTime }) {
  const t = useTranslations("walkResults");
  const rating = when === "before" ? of.ratingBefore : of.ratingAfter;
  if (rating === null) return <span className="text-muted">{t("headline.noRating")}</span>;
  return (
    <>
      {rating <= of.symptomLimit ? (
        <strong>{rating}</strong>
      ) : (
        <strong className="text-danger">{t("symptoms.above", { rating })}</strong>
      )}
      {of.ratedByAdult.includes(when) && (
        <span className="font-normal text-muted"> {t("symptoms.byAdult")}</span>
      )}
    </>
  );
}

const NOTCH = 30;
const xOf = (rating: number) => (rating + 0.5) * NOTCH;

/** Decorative: it repeats the figures beside it. */
function Scale({ ratingBefore, ratingAfter, symptomLimit }: Symptoms) {
  const width = RATINGS.length * NOTCH;
  const limitX = xOf(symptomLimit + 0.5);
  return (
    <svg aria-hidden width={width} height={20}>
      <rect x={limitX} width={width - limitX} height={20} className="fill-danger-soft" />
      <path d={`M${limitX} 0V20`} className="stroke-2 stroke-danger" />
      {RATINGS.map((rating) => (
        <circle key={rating} cx={xOf(rating)} cy={10} r={1.5} className="fill-line-strong" />
      ))}
      {ratingBefore !== null && <ChartMark {...MARKS.before} x={xOf(ratingBefore)} y={10} />}
      {ratingAfter !== null && <ChartMark {...MARKS.after} x={xOf(ratingAfter)} y={10} />}
    </svg>
  );
}
