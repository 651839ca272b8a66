import type { DeviceProgram } from "@playpath/clinic";
import type { AccessMethod } from "@playpath/game-core";
import { LoaderCircle, Play } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { ACTIVITIES } from "@/activities/playables";
import type { LearnerProps } from "@/learner/device";
import type { Assignment } from "@/learner/program/agenda";
import type { Beginning } from "@/learner/session/begin";
import { type Prepared, prepare } from "@/learner/session/prepare";
import { useCover } from "@/learner/use-cover";
import { useListing } from "@/learner/use-listing";
import { useLoaded } from "@/learner/use-loaded";
import { Action } from "@/shared/access/action";
import type { AccessMode } from "@/shared/access/controls";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { Emblem, Message, ProblemMessage } from "@/shared/play/message";
import { ADVICE_ICONS } from "@/shared/play/more-room";
import type { OpeningMode } from "@/shared/play/playable";
import { useBackButton } from "@/shared/play/use-back-button";
import { unlockSpeech } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";
import { Precaution } from "./precaution";
import { type Circumstances, ReadyOptions } from "./ready-options";
import { Back, TryAgain } from "./try-again";
import { useAdvice } from "./use-remedy";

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
