import { Badge } from "@playpath/ui";
import clsx from "clsx";
import { CornerDownRight, Crosshair, Hand, Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import { TakenBack } from "@/shared/results/play-session";
import { OutcomeBadge, PlayedPicture } from "../results/answers";
import { useConceptWords } from "../wording";
import type { Attempt, Trial } from "./timeline";

export function TrialRow({ trial, showLevel }: { trial: Trial; showLevel: boolean }) {
  const t = useTranslations();
  const { first, attempts } = trial;
  return (
    <li className="grid @3xl:grid-cols-[11rem_minmax(0,1fr)] gap-x-6 gap-y-3 border-t p-4 sm:px-6">
      <div className="space-y-0.5 text-sm">
        <h3 className="font-bold text-base">
          {t("trials.trial", { number: first.trial })} · {first.target}
        </h3>
        {first.instruction && <p>{t("trials.instruction", { text: first.instruction })}</p>}
        <p className="text-muted">
          {showLevel && `${t("results.level", { level: first.level })} · `}
          {t(`results.instructionForm.${first.instructionForm}`)}
        </p>
        {first.attempt > 1 && <p className="text-attention">{t("trials.firstTryMissing")}</p>}
      </div>
      <ol className="divide-y divide-dashed">
        {attempts.map((attempt) => (
          <AttemptRow key={attempt.seq} attempt={attempt} />
        ))}
      </ol>
    </li>
  );
}

function AttemptRow({ attempt }: { attempt: Attempt }) {
  const t = useTranslations("trials");
  const words = useTranslations("results");
  const { percent, aids } = useConceptWords();
  const { latencyMs, replays, firstExposure } = attempt;
  const facts = [
    ["prompt", words(`promptLevel.${attempt.promptLevel}`)],
    ["mode", words(`mode.${attempt.responseMode}`)],
    [
      "latency",
      latencyMs === null ? t("notMeasured") : t("seconds", { seconds: latencyMs / 1000 }),
    ],
    // A probe has no figure to stand beside, so its chance level goes with the trial.
    ...(firstExposure === null ? [] : [["chance", percent(1 / attempt.cards.length)] as const]),
    ...(replays > 0 ? [["replays", replays] as const] : []),
  ] as const;
  return (
    <li className="grid @2xl:grid-cols-[minmax(20rem,max-content)_1fr] gap-x-6 gap-y-2 not-first:pt-3 not-last:pb-3">
      <DealtCards attempt={attempt} />
      <div className="space-y-2 text-sm">
        <div className="flex flex-wrap items-center gap-1.5">
          {attempt.attempt > 1 && (
            <strong className="me-1 flex items-center gap-1">
              <CornerDownRight size={16} className="rtl:-scale-x-100" />
              {t("retry", { number: attempt.attempt - 1 })}
            </strong>
          )}
          {attempt.corrected ? (
            <TakenBack outcome={words(`outcome.${attempt.outcome}`)} />
          ) : (
            <OutcomeBadge outcome={attempt.outcome} />
          )}
          {firstExposure === true && (
            <Badge tone="primary" icon={Sparkles}>
              {t("firstExposure")}
            </Badge>
          )}
          {firstExposure === false && <Badge>{t("repeatExposure")}</Badge>}
          {aids(attempt.aids).map((aid) => (
            <Badge key={aid} tone="info">
              {aid}
            </Badge>
          ))}
          {attempt.clinicianOverride && <Badge tone="info">{t("overridden")}</Badge>}
        </div>
        <dl className="flex flex-wrap gap-x-4 gap-y-1 tabular-nums">
          {facts.map(([name, value]) => (
            <div key={name} className="min-w-16 first:min-w-28">
              <dt className="text-muted text-xs">{t(`facts.${name}`)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </li>
  );
}

const CUES = ["scene", "reference", "symbol"] as const;
const SIZE = "size-16 sm:size-18";
const TAG = "flex items-center justify-center gap-0.5";

/** Words under a card say that it was the target or was chosen; its frame only repeats them. */
function DealtCards({ attempt }: { attempt: Attempt }) {
  const t = useTranslations("trials");
  const cues = CUES.filter((cue) => attempt[cue] !== null);
  return (
    <div className="flex flex-wrap gap-2 text-center text-xs">
      {cues.map((cue) => (
        <figure key={cue} className="me-1 border-e pe-3">
          <PlayedPicture
            sha256={attempt[cue]}
            alt={t(`${cue}Picture`, { concept: attempt.target })}
            className={clsx(SIZE, "border border-dashed")}
          />
          <figcaption className="mt-1 text-muted">{t(cue)}</figcaption>
        </figure>
      ))}
      <ol className="flex gap-2">
        {attempt.cards.map(({ assetKey, picture, label, isTarget, chosen }) => (
          <li key={assetKey}>
            <PlayedPicture
              sha256={picture}
              alt={label}
              className={clsx(SIZE, "mb-1", chosen ? "border-3 border-ink" : "border p-0.5")}
            />
            {isTarget && (
              <span className={clsx(TAG, "font-semibold text-primary")}>
                <Crosshair size={12} />
                {t("target")}
              </span>
            )}
            {chosen && (
              <span className={clsx(TAG, "font-bold")}>
                <Hand size={12} />
                {t("chosen")}
              </span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
