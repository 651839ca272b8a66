import { useEffect, useRef, useState } from "react";
import { useGroup } from "@/learner/groups/use-group";
import { type Assignment, readAgenda } from "@/learner/program/agenda";
import { type Beginning, beginPlay } from "@/learner/session/begin";
import { LearnerSettings } from "@/learner/settings/learner-settings";
import { useClinicWord } from "@/learner/supervision/use-clinic-word";
import { WatchedSign } from "@/learner/supervision/watched-sign";
import { useLearnerLocale } from "@/learner/use-learner-locale";
import { useLoaded } from "@/learner/use-loaded";
import type { Runner } from "@/shared/play/runner";
import { LocaleProvider } from "@/shared/speech/strings";
import { FallReportButton } from "./fall-report-button";
import { Home } from "./home";
import { Playing } from "./playing";
import { Ready } from "./ready";
import type { LearnerProps } from "@/learner/device";

type Place =
  | { name: "home" }
  | { name: "ready"; assignment: Assignment }
  | { name: "playing"; runner: Runner; beginning: Beginning };

interface LearnerSpaceProps extends LearnerProps {
  onLeave(): void;
}

/** One learner's way from home, through the ready step, into play and back. */
export function LearnerSpace({ device, learner, onLeave }: LearnerSpaceProps) {
  const { store } = device;
  const [place, go] = useState<Place>({ name: "home" });
  const inPlay = useRef<Runner | null>(null);
  const goHome = () => go({ name: "home" });

  const { value: agenda } = useLoaded(learner.id, () => readAgenda(store, learner.id), store);
  const { locale, awaited } = useLearnerLocale(device, learner, agenda?.program);

  const group = useGroup(learner.id, agenda);
  useClinicWord(device, learner.id, {
    knownStopped: agenda?.program.learner.stopped === true,
    inGame: place.name === "playing",
    onStopped() {
      if (place.name === "ready") goHome();
      void inPlay.current?.send({ type: "stop", reason: "distress" });
    },
  });

  // The link has been revoked, or another learner's has been opened.
  useEffect(
    () => () => {
      void inPlay.current?.send({ type: "stop", reason: "interrupted" });
    },
    [],
  );

  function begin(beginning: Beginning): void {
    inPlay.current = beginPlay(device, learner, beginning);
    go({ name: "playing", runner: inPlay.current, beginning });
  }

  const stop = () => void inPlay.current?.send({ type: "stop", reason: "learner_stop" });

  const shared = { device, learner };
  const reportFall = <FallReportButton agenda={agenda} onBegin={begin} />;
  return (
    <LocaleProvider locale={place.name === "playing" ? place.beginning.prepared.locale : locale}>
      <LearnerSettings
        learnerId={learner.id}
        prescribed={agenda?.program.learner.accessProfile}
        onStop={place.name === "playing" ? stop : undefined}
      >
        <div aria-live="polite">
          <WatchedSign />
        </div>
        {group.room}
        {place.name === "home" && !group.visiting && (
          <Home
            {...shared}
            agenda={awaited ? undefined : agenda}
            invitation={group.tile}
            reportFall={reportFall}
            onChoose={(assignment) => go({ name: "ready", assignment })}
            onLeave={onLeave}
          />
        )}
        {place.name === "ready" && (
          <Ready
            {...shared}
            program={agenda?.program}
            assignment={place.assignment}
            onBegin={begin}
            onBack={goHome}
          />
        )}
        {place.name === "playing" && (
          <Playing
            {...shared}
            key={place.runner.id}
            reportFall={reportFall}
            runner={place.runner}
            beginning={place.beginning}
            onHome={goHome}
          />
        )}
      </LearnerSettings>
    </LocaleProvider>
  );
}
