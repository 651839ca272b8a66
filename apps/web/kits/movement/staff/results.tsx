// The panels that the results of any movement game have.
import {
  type Circumstances,
  PAUSE_CAUSES,
  RATINGS,
  type RatingTime,
  type Symptoms,
} from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Bar, PlayTable } from "@/shared/charts/figure-table";
import type { Played } from "@/shared/charts/learner-context";
import { ChartMark, colourOf, Legend } from "@/shared/charts/marks";
import { ConcernBadge } from "@/shared/charts/play-marks";
import { useNumbers } from "@/shared/outcomes/numbers";
import { Tile } from "@/shared/results/play-session";
import { FigureList } from "@/shared/staff-pages/facts";
import { useMovementWording } from "./wording";

const SHOWN_AT_FIRST = 6;

const RATED = ["before", "after"] as const;
const MARKS = {
  before: { shape: "diamond", colour: colourOf("prompted") },
  after: { shape: "disc", colour: colourOf("independent") },
} as const;

export function SymptomsPanel({ symptoms }: { symptoms: readonly Symptoms[] }) {
  const t = useTranslations("movement.symptoms");
  if (symptoms.length === 0) return <p className="py-6 text-muted">{t("none")}</p>;
  const column = (
    name: RatingTime | "limit" | "scale" | "concern",
    cell: (row: Symptoms) => ReactNode,
  ) => ({ label: t(name), isText: true, cell });
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <Legend of={RATED.map((when) => ({ ...MARKS[when], label: t(when) }))}>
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
          ...RATED.map((when) => column(when, (row) => <Rating of={row} when={when} />)),
          column("limit", ({ symptomLimit }) => symptomLimit),
          column("scale", (row) => <Scale {...row} />),
          column("concern", ({ concern }) => <ConcernBadge concern={concern} />),
        ]}
      />
    </div>
  );
}

function Rating({ of, when }: { of: Symptoms; when: RatingTime }) {
  const t = useTranslations("movement.symptoms");
  const rating = when === "before" ? of.ratingBefore : of.ratingAfter;
  if (rating === null) return <span className="text-muted">{t("noRating")}</span>;
  return (
    <>
      {rating <= of.symptomLimit ? (
        <strong>{rating}</strong>
      ) : (
        <strong className="text-danger">{t("above", { rating })}</strong>
      )}
      {of.ratedByAdult.includes(when) && (
        <span className="font-normal text-muted"> {t("byAdult")}</span>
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

type Tracked = Played & { totals: Pick<Circumstances, "tracking"> };

export function TrackingPanel({ rounds }: { rounds: readonly Tracked[] }) {
  const t = useTranslations("movement.tracked");
  const words = useMovementWording();
  const { percent } = useNumbers();
  const watched = rounds.flatMap(({ totals: { tracking }, ...round }) =>
    tracking ? { ...round, ...tracking } : [],
  );
  if (watched.length === 0) return <p className="py-6 text-muted">{t("none")}</p>;
  return (
    <div className="space-y-3">
      <p className="max-w-3xl text-muted text-sm">{t("meaning")}</p>
      <PlayTable
        label={t("label")}
        sections={[{ rows: watched }]}
        fold={{ after: SHOWN_AT_FIRST }}
        columns={[
          {
            label: t("share"),
            isText: true,
            className: "w-2/5",
            cell: ({ share }) => (
              <span className="flex items-center gap-3">
                <strong className="w-10">{percent(share)}</strong>
                <Bar share={share} />
              </span>
            ),
          },
          { label: t("losses"), cell: ({ losses }) => losses },
          { label: t("lost"), cell: ({ lostMs }) => words.seconds(lostMs) },
        ]}
      />
    </div>
  );
}

/** One round's safety checks, pauses and tracking. */
export function CircumstanceTiles({ of }: { of: Circumstances }) {
  const t = useTranslations("movement.round");
  const tracked = useTranslations("movement.tracked");
  const words = useMovementWording();
  const { percent } = useNumbers();
  const { adultPresent, pauses, tracking, symptomLimit: limit } = of;
  return (
    <>
      <Tile title={t("safety")}>
        <FigureList
          rows={[
            [t("adult"), t(adultPresent ? "yes" : "no")],
            [t("before"), <Rating key="before" of={of} when="before" />],
            [t("after"), <Rating key="after" of={of} when="after" />],
            [t("limit"), limit],
          ]}
        />
      </Tile>
      {pauses && (
        <Tile title={t("pauses")}>
          <FigureList rows={PAUSE_CAUSES.map((one) => [t(`pause.${one}`), pauses[one]])} />
        </Tile>
      )}
      {tracking && (
        <Tile title={t("tracking")}>
          <FigureList
            rows={[
              [tracked("share"), percent(tracking.share)],
              [tracked("losses"), tracking.losses],
              [tracked("lost"), words.seconds(tracking.lostMs)],
            ]}
          />
        </Tile>
      )}
    </>
  );
}
