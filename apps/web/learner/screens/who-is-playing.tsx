import { ArrowLeft, KeyRound, Plus } from "lucide-react";
import { type ComponentType, useCallback, useEffect, useRef, useState } from "react";
import type { Api } from "@/learner/api";
import { keptLocale } from "@/learner/content/locale";
import type { Device } from "@/learner/device";
import { admitCarried, carriesLinks, carryLinks, offerInstall } from "@/learner/offline/install";
import { SharedAccess } from "@/learner/settings/learner-settings";
import { SocketProvider } from "@/learner/socket";
import { admitLearner, listLearners } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { Heading } from "@/shared/access/heading";
import { Avatar } from "@/shared/avatars/avatar";
import { useListener, useOnChange } from "@/shared/browser/effects";
import { Appearance } from "@/shared/play/appearance";
import { Back, TryAgain } from "@/shared/play/buttons";
import { Loading, ProblemMessage } from "@/shared/play/message";
import { kindOf, type ProblemKind } from "@/shared/play/problem";
import { useLoaded } from "@/shared/play/use-loaded";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider, useStrings } from "@/shared/speech/strings";
import { LearnerSpace } from "./learner-space";

/** A screen that most visits never see, and so is left out of the page's own script. */
const onDemand = <Props extends { onLeave?: () => void }>(
  load: () => Promise<ComponentType<Props>>,
) =>
  function OnDemand(props: Props) {
    const { value: Screen, problem } = useLoaded("screen", load);
    if (Screen) return <Screen {...props} />;
    if (!problem) return <Loading />;
    return (
      <ProblemMessage problem="unreachable">
        <TryAgain onActivate={() => location.reload()} />
        {props.onLeave && <Back shape="wide" onActivate={props.onLeave} />}
      </ProblemMessage>
    );
  };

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

interface ChooserProps {
  learners: readonly PairedLearner[];
  onChoose(learnerId: string): void;
  onCode(): void;
}

function Chooser({ learners, onChoose, onCode }: ChooserProps) {
  const t = useStrings();
  return (
    <main className="mx-auto flex min-h-dvh max-w-5xl animate-fade-in flex-col items-center justify-center gap-10 px-4 py-8">
      <Heading className="text-center font-bold text-3xl sm:text-4xl">{t("chooser.title")}</Heading>
      <div className="flex flex-wrap justify-center gap-6">
        {learners.map((learner) => {
          // Until the clinic has given one of them another, those who share an avatar are numbered.
          const alike = learners.filter(({ avatar }) => avatar === learner.avatar);
          return (
            <Control
              key={learner.id}
              onActivate={() => onChoose(learner.id)}
              className="flex w-40 cursor-pointer flex-col items-center gap-3 rounded-picture border bg-card py-6 font-semibold text-xl shadow-soft transition-colors hover:border-line-strong sm:w-52 sm:py-9"
            >
              <Avatar name={learner.avatar} size={120} />
              {t(`avatar.${learner.avatar}`)} {alike.length > 1 && alike.indexOf(learner) + 1}
            </Control>
          );
        })}
      </div>
      <Action icon={Plus} shape="wide" onActivate={onCode}>
        {t("chooser.add")}
      </Action>
    </main>
  );
}

const tokenInAddress = () => location.hash.slice(1);
const dropToken = () => history.replaceState(null, "", location.pathname);

/** Gives the learner whose home to open, unless that is for the chooser to ask. */
async function admit(store: Store, api: Api, token: string): Promise<string | null> {
  if (!carriesLinks(token)) return admitLearner(store, api, { token });
  await admitCarried(store, api, token);
  const [only, another] = await listLearners(store);
  return only && !another ? only.id : null;
}

/** Follows the link in the address bar, on loading and whenever another is opened in this tab. */
function useLink(
  { store, api }: Device,
  learners: readonly PairedLearner[],
  onAdmitted: (learnerId: string) => void,
) {
  const links = carryLinks(learners);
  const [following, setFollowing] = useState(() => tokenInAddress() !== "");
  const [problem, setProblem] = useState<ProblemKind | null>(null);
  const inHand = useRef<string | null>(null);

  const follow = useCallback(async () => {
    const token = tokenInAddress();
    if (!token || token === inHand.current) return;
    inHand.current = token;
    const outcome = await admit(store, api, token).then(
      (learnerId) => ({ learnerId, problem: null }),
      (error: unknown) => ({ learnerId: null, problem: kindOf(error) }),
    );
    if (token !== inHand.current) return;
    inHand.current = null;
    // A link that may yet work stays in the address bar, so that a reload tries it again.
    if (!outcome.problem || outcome.problem === "unknown_link") dropToken();
    if (outcome.learnerId) onAdmitted(outcome.learnerId);
    setProblem(outcome.problem);
    setFollowing(false);
  }, [store, api, onAdmitted]);

  useOnChange(follow, follow);
  useListener("window", "hashchange", follow);

  // Not before the link has been followed, so that the manifest includes it.
  useEffect(() => {
    if (!following) listLearners(store).then(offerInstall, console.warn);
  }, [store, following, links]);

  function giveUp(): void {
    dropToken();
    setProblem(null);
  }
  return { following, problem, follow, giveUp };
}
