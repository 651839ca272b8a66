import type { DeviceProgram } from "@playpath/clinic";
import type { AccessMethod, Company } from "@playpath/game-core";
import {
  HeartHandshake,
  LoaderCircle,
  Play,
  Square,
  SquareCheck,
  Stethoscope,
  TriangleAlert,
  UserRound,
} from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { ACTIVITIES } from "@/activities/playables";
import type { LearnerProps } from "@/learner/device";
import { type Beginning, type Prepared, prepare } from "@/learner/play-session";
import type { Assignment } from "@/learner/program/agenda";
import { Action } from "@/shared/access/action";
import type { AccessMode } from "@/shared/access/controls";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { randomId, randomSeed } from "@/shared/api/random";
import { type RoomAdvice, type Stage, stageAdvice } from "@/shared/fit/frame-layout";
import { Back, TryAgain } from "@/shared/play/buttons";
import { Emblem, Message, ProblemMessage } from "@/shared/play/message";
import type { OpeningMode } from "@/shared/play/playable";
import { useBackButton } from "@/shared/play/use-back-button";
import { useLoaded } from "@/shared/play/use-loaded";
import { ADVICE_ICONS, useViewport } from "@/shared/play/viewport";
import { unlockSpeech } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";
import { useCover, useListing } from "./listing";

/** After a longer wait on this screen, Start refreshes the program again. */
const FRESH_MS = 30_000;

/** Under these methods, the press of Start says nothing of how the learner will answer. */
const OPENING_MODES: Partial<Record<AccessMethod, OpeningMode>> = {
  aac: "aac",
  supporter: "observed",
};

interface ReadyProps extends LearnerProps {
  program: DeviceProgram | undefined;
  assignment: Assignment;
  onBegin(beginning: Beginning): void;
  onBack(): void;
}

export function Ready({ device, learner, program, onBegin, onBack, ...chosen }: ReadyProps) {
  const t = useStrings();
  const { method } = useAccessProfile();
  const { language } = useLocale();
  const { id } = chosen.assignment;
  const assignment = program?.assignments.find((one) => one.id === id) ?? chosen.assignment;
  const { title } = useListing(assignment);
  const cover = useCover(program, assignment, device.files(learner.credential));
  const [circumstances, setCircumstances] = useState<Circumstances>({
    company: "unknown",
    justTrying: false,
  });
  useBackButton(onBack);
  const [attempt, setAttempt] = useState(0);
  const { value, problem } = useLoaded(`${attempt}`, async () => ({
    attempt,
    prepared: await prepare(device, learner, id),
  }));
  const prepared = value?.attempt === attempt ? value.prepared : null;

  // A press of Start that comes before the content is kept, so that one press is always enough.
  const [startedBy, setStartedBy] = useState<AccessMode | null>(null);
  const advice = useAdvice(prepared);
  if (advice && startedBy) setStartedBy(null);
  const begin = useEffectEvent((prepared: Prepared, mode: AccessMode) =>
    onBegin({ ...circumstances, prepared, mode: OPENING_MODES[method] ?? mode }),
  );
  useEffect(() => {
    if (prepared && !prepared.held && startedBy) begin(prepared, startedBy);
  }, [prepared, startedBy]);

  function start(mode: AccessMode): void {
    unlockSpeech(language);
    if (prepared && Math.abs(Date.now() - prepared.preparedAt) > FRESH_MS) setAttempt(attempt + 1);
    setStartedBy(mode);
  }

  function tryAgain(): void {
    setStartedBy(null);
    setAttempt(attempt + 1);
  }

  const back = <Back onActivate={onBack} />;
  if (prepared?.held && prepared.playable.Held) {
    return <prepared.playable.Held settings={prepared.assignment.settings} back={back} />;
  }
  if (problem) {
    return (
      <ProblemMessage problem={problem}>
        {back}
        {problem !== "withdrawn" && problem !== "resting" && (
          <TryAgain tone="primary" onActivate={tryAgain} />
        )}
      </ProblemMessage>
    );
  }

  if (advice) {
    return (
      <Message
        emblem={<Emblem icon={ADVICE_ICONS[advice]} />}
        title={t(`fit.${advice}.title`)}
        body={t(`fit.${advice}.body`)}
      >
        {back}
      </Message>
    );
  }

  return (
    <main className="mx-auto grid min-h-dvh max-w-6xl animate-fade-in content-center items-center gap-x-14 gap-y-6 px-4 py-6 sm:px-8 md:not-enlarged:grid-cols-[6fr_5fr] enlarged:max-w-4xl enlarged:grid-cols-1 low:py-3">
      <div className="in-reach flex min-w-0 flex-col gap-3">
        {program?.learner.precaution && <Precaution text={program.learner.precaution} />}
        {/* The picture and the title give way to Start, since a learner may be unable to scroll. */}
        <div className="flex flex-col items-center justify-center gap-[min(1.5rem,3dvh)] low:flex-row low:gap-4">
          <div className="w-[clamp(6rem,(100dvh-var(--dwell-rail-height,0px)-21rem)*16/9,100%)] shrink-0 rounded-picture border bg-card p-2 shadow-soft enlarged:max-w-md low:w-[min(60dvh,33%)]">
            <div className="aspect-16/9 overflow-hidden rounded-[20px] bg-sunken">{cover?.art}</div>
          </div>
          <div className="min-w-0 max-w-full text-center">
            <Heading className="font-bold text-[length:min(var(--text-4xl),12vw,14dvh)]/[1.1]">
              {title}
            </Heading>
            <p className="mt-1 min-h-7 text-[length:min(var(--text-xl),7vw,8dvh)]/tight text-muted">
              {cover?.caption}
            </p>
          </div>
        </div>
        <div className="in-reach flex flex-row-reverse gap-6 bg-paper py-2 max-sm:enlarged:*:text-[length:7vw]">
          <Action
            icon={startedBy ? LoaderCircle : Play}
            scanFirst
            tone="primary"
            shape="wide"
            disabled={startedBy !== null}
            className="grow aria-disabled:*:animate-spin"
            onActivate={start}
          >
            {t(startedBy ? "app.loading" : "ready.start")}
          </Action>
          {back}
        </div>
      </div>
      <ReadyOptions
        instructions={assignment.instructions}
        hasPanel={!ACTIVITIES[assignment.activity].withoutPanel}
        value={circumstances}
        onChange={setCircumstances}
      />
    </main>
  );
}

/** A first trial like the one that play would open with. It is never shown or kept. */
function openingView({ playable, assignment: { settings }, content, progress }: Prepared) {
  const { rules } = playable;
  const chance = { playSessionId: randomId(), seed: randomSeed() };
  const ready = rules.start({ ...chance, settings, content, progress });
  const { state } = rules.step(ready, { ...playable.begin("touch"), at: 0, wall: 0 });
  return rules.view(state, "learner");
}

/** What must change before this game can begin on this screen, if anything. */
function useAdvice(prepared: Prepared | null): RoomAdvice | null {
  const profile = useAccessProfile();
  const viewport = useViewport();
  const view = useMemo(() => prepared?.playable.fits && openingView(prepared), [prepared]);
  if (!prepared || !view) return null;
  const fits = (stage: Stage) => prepared.playable.fits?.(view, stage, prepared.ownBoard) ?? true;
  return stageAdvice(fits, viewport, profile, profile.method === "supporter");
}

/** The clinician's warning to the supporter, such as an allergy. It comes before all else. */
function Precaution({ text }: { text: string }) {
  const t = useStrings();
  return (
    <div
      role="alert"
      data-text-scale={100}
      className="rounded-base border-2 border-attention bg-attention-soft px-5 py-3"
    >
      <p className="flex items-center gap-2 font-bold text-attention text-lg">
        <TriangleAlert className="shrink-0" />
        {t("ready.precaution")}
      </p>
      <p dir="auto" className="wrap-anywhere whitespace-pre-line text-lg">
        {text}
      </p>
    </div>
  );
}

interface Circumstances {
  readonly company: Company;
  readonly justTrying: boolean;
}

const COMPANIONS = [
  { company: "clinician", icon: Stethoscope },
  { company: "supporter", icon: HeartHandshake },
  { company: "nobody", icon: UserRound },
] as const;

interface ReadyOptionsProps {
  instructions: string;
  hasPanel: boolean;
  value: Circumstances;
  onChange(value: Circumstances): void;
}

/** The supporter's side of the ready step. All of it can be left alone. */
function ReadyOptions({ instructions, hasPanel, value, onChange }: ReadyOptionsProps) {
  const t = useStrings();
  return (
    <section aria-labelledby="for-supporter" className="flex flex-col gap-6">
      <div className="flex flex-col gap-2">
        <h2 id="for-supporter" className="font-bold text-xl">
          {t("ready.supporter")}
        </h2>
        {instructions && (
          <p
            dir="auto"
            className="wrap-anywhere whitespace-pre-line rounded-base bg-sunken px-4 py-3 text-lg"
          >
            {instructions}
          </p>
        )}
        {hasPanel && <p className="text-muted">{t("ready.panel_help")}</p>}
      </div>
      <fieldset>
        <legend className="mb-2 font-semibold">{t("ready.company")}</legend>
        <div className="grid grid-cols-3 gap-6 max-sm:enlarged:grid-cols-1">
          {COMPANIONS.map(({ company, icon }) => (
            <Action
              key={company}
              supporter
              icon={icon}
              aria-pressed={value.company === company}
              onActivate={() =>
                onChange({ ...value, company: value.company === company ? "unknown" : company })
              }
            >
              {t(`ready.company.${company}`)}
            </Action>
          ))}
        </div>
      </fieldset>
      <Action
        icon={value.justTrying ? SquareCheck : Square}
        supporter
        shape="wide"
        aria-pressed={value.justTrying}
        onActivate={() => onChange({ ...value, justTrying: !value.justTrying })}
      >
        <span className="min-w-0 grow text-start text-lg">
          {t("ready.just_trying")}{" "}
          <span className="block font-normal text-base text-muted">
            {t("ready.just_trying.help")}
          </span>
        </span>
      </Action>
    </section>
  );
}
