import type { Strings } from "@playpath/game-core";
import { TriangleAlert } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { loadActivity } from "@/activities/playables";
import { useLearnerLocale } from "@/learner/content/locale";
import type { LearnerProps } from "@/learner/device";
import { useGroup } from "@/learner/groups/use-group";
import { type Beginning, beginPlay } from "@/learner/play-session";
import {
  type Agenda,
  type Assignment,
  assignmentForFalls,
  readAgenda,
} from "@/learner/program/agenda";
import { LearnerSettings } from "@/learner/settings/learner-settings";
import { useClinicWord, WatchedSign } from "@/learner/supervision/supervision";
import { Action } from "@/shared/access/action";
import type { AccessMode } from "@/shared/access/controls";
import type { Runner } from "@/shared/play/runner";
import { useLoaded, useWhenReachable } from "@/shared/play/use-loaded";
import { LocaleProvider, useLocale } from "@/shared/speech/strings";
import { Home } from "./home";
import { Playing } from "./playing";
import { Ready } from "./ready";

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

interface FallReportButtonProps {
  agenda: Agenda | null | undefined;
  onBegin(beginning: Beginning): void;
}

/**
 * Reports a fall outside any game. The report is a play session of its own that counts toward
 * nothing, so it is saved, sent and held like any other. It asks for none of what a game needs: no
 * connection, content or allowance.
 */
function FallReportButton({ agenda, onBegin }: FallReportButtonProps) {
  const { language, strings } = useLocale();
  const assignment = agenda && assignmentForFalls(agenda);
  const { value: playable } = useWhenReachable(assignment?.activity ?? "", async () =>
    assignment ? loadActivity(assignment) : null,
  );
  if (!assignment || !playable) return null;

  const words = { ...playable.strings, ...agenda?.program.standIns, ...strings };
  const report = (mode: AccessMode) =>
    onBegin({
      mode,
      company: "supporter",
      justTrying: true,
      reportOnly: true,
      prepared: {
        assignment,
        playable,
        held: false,
        locale: { language, strings: words },
        content: null,
        manifest: [],
        pictures: new Map(),
        ownBoard: undefined,
        progress: assignment.progress,
        preparedAt: Date.now(),
      },
    });
  return (
    <Action
      supporter
      data-direct-touch
      data-text-scale={100}
      icon={TriangleAlert}
      onActivate={report}
    >
      {(words as Strings)["space.incident.open"]}
    </Action>
  );
}
