import { ArrowLeft, KeyRound } from "lucide-react";
import { useCallback, useState } from "react";
import { keptLocale } from "@/learner/content/device-locale";
import type { Device } from "@/learner/device";
import { SocketProvider } from "@/learner/line";
import { SharedAccess } from "@/learner/settings/shared-access";
import { listLearners } from "@/learner/storage/learners";
import type { PairedLearner } from "@/learner/storage/store";
import { useLink } from "@/learner/use-link";
import { useLoaded } from "@/learner/use-loaded";
import { Action } from "@/shared/access/action";
import { Appearance } from "@/shared/play/appearance";
import { Loading } from "@/shared/play/loading";
import { ProblemMessage } from "@/shared/play/message";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider, useStrings } from "@/shared/speech/strings";
import { Chooser } from "./chooser";
import { LearnerSpace } from "./learner-space";
import { onDemand } from "./on-demand";
import { TryAgain } from "./try-again";

const CodeEntry = onDemand(async () => (await import("./code-entry")).CodeEntry);
const Revoked = onDemand(async () => (await import("./revoked")).Revoked);

type Place = { name: "arriving" | "chooser" | "code" } | { name: "learner"; id: string };

interface ArrivalProps {
  device: Device;
  learners: readonly PairedLearner[];
  place: Place;
  go(place: Place): void;
}

function Arrival({ device, learners, place, go }: ArrivalProps) {
  const t = useStrings();
  const enter = useCallback((id: string) => go({ name: "learner", id }), [go]);
  const link = useLink(device, learners, enter);
  const toCode = () => go({ name: "code" });
  const toChooser = () => go({ name: "chooser" });

  if (link.following) return <Loading />;
  if (link.problem) {
    return (
      <ProblemMessage problem={link.problem}>
        {link.problem !== "unknown_link" && <TryAgain onActivate={link.follow} />}
        <Action icon={learners.length ? ArrowLeft : KeyRound} shape="wide" onActivate={link.giveUp}>
          {t(learners.length ? "app.back" : "chooser.add")}
        </Action>
      </ProblemMessage>
    );
  }

  if (place.name === "learner") {
    const learner = learners.find(({ id }) => id === place.id);
    if (!learner) return <Loading />;
    const shared = { device, learner, onLeave: toChooser };
    return learner.revoked ? (
      <Revoked {...shared} learners={learners} onCode={toCode} />
    ) : (
      <SocketProvider key={learner.id} credential={learner.credential}>
        <LearnerSpace {...shared} />
      </SocketProvider>
    );
  }
  if (place.name === "code" || learners.length === 0) {
    return <CodeEntry device={device} onAdmitted={enter} onLeave={learners[0] && toChooser} />;
  }
  return <Chooser learners={learners} onChoose={enter} onCode={toCode} />;
}

/** Settles who is playing. On a shared tablet it always asks, unless a link has said. */
export function WhoIsPlaying({ device }: { device: Device }) {
  const { store } = device;
  const [place, go] = useState<Place>({ name: "arriving" });
  const [attempt, setAttempt] = useState(0);
  const { value: learners, problem } = useLoaded(`${attempt}`, () => listLearners(store), store);
  const ids = [
    ...(place.name === "learner" ? [place.id] : []),
    ...(learners ?? []).map(({ id }) => id),
  ];
  const { value: locale } = useLoaded(ids.join(), () => keptLocale(store, ids));

  // A learner who has just been admitted is not listed yet either, but never was.
  const listed = place.name === "learner" && learners?.some(({ id }) => id === place.id);
  const [entered, setEntered] = useState<Place | null>(null);
  if (listed && entered !== place) setEntered(place);
  if (!listed && entered === place) go({ name: "chooser" });

  const [only, another] = learners ?? [];
  if (place.name === "arriving" && learners) {
    go(only && !another ? { name: "learner", id: only.id } : { name: "chooser" });
  }

  return (
    <LocaleProvider locale={locale ?? BUNDLED_LOCALE}>
      <SharedAccess store={store}>
        <Appearance>
          {learners && <Arrival device={device} learners={learners} place={place} go={go} />}
          {!learners && !problem && <Loading />}
          {problem && (
            <ProblemMessage problem={problem}>
              <TryAgain onActivate={() => setAttempt(attempt + 1)} />
            </ProblemMessage>
          )}
        </Appearance>
      </SharedAccess>
    </LocaleProvider>
  );
}
