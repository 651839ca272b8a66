import clsx from "clsx";
import { Check, Hand, Moon, Sprout, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ReadFile } from "@/learner/content/files";
import type { LearnerProps } from "@/learner/device";
import { shouldInstall } from "@/learner/offline/install";
import { Readiness } from "@/learner/offline/readiness";
import { useUpdates } from "@/learner/offline/shell-worker";
import {
  type Agenda,
  type Assignment,
  doseToday,
  isHeld,
  refreshProgram,
} from "@/learner/program/agenda";
import { requireRoom } from "@/learner/storage/room";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { Avatar } from "@/shared/avatars/avatar";
import { useInterval, useListener } from "@/shared/browser/effects";
import { TryAgain } from "@/shared/play/buttons";
import { Emblem, Loading, ProblemMessage } from "@/shared/play/message";
import { SettingsButton } from "@/shared/play/settings-button";
import { useLoaded } from "@/shared/play/use-loaded";
import { useStrings } from "@/shared/speech/strings";
import { useCover, useListing } from "./listing";
import { Unsent, useUnsent } from "./unsent";

/** Home may be left open past midnight, or while a clinician changes the program. */
const REFRESH_MS = 5 * 60_000;

/** The time at which home last had reason to look again, and a way to give it one. */
function useLastLook() {
  const [now, setNow] = useState(Date.now);
  const look = () => document.hidden || setNow(Date.now());
  useInterval(REFRESH_MS, look);
  useListener("window", "online", look);
  useListener("document", "visibilitychange", look);
  return [now, () => setNow(Date.now())] as const;
}

interface HomeProps extends LearnerProps {
  agenda: Agenda | null | undefined;
  /** The tile of a group that is open to the learner. */
  invitation: ReactNode;
  reportFall: ReactNode;
  onChoose(assignment: Assignment): void;
  onLeave(): void;
}

export function Home({
  device,
  learner,
  agenda,
  invitation,
  reportFall,
  onChoose,
  onLeave,
}: HomeProps) {
  const t = useStrings();
  const { largeCards, textScale } = useAccessProfile();
  const roomy = largeCards || textScale > 100;
  const { store, api } = device;
  const read = device.files(learner.credential);
  const unsent = useUnsent(store, learner.id);
  const [now, lookAgain] = useLastLook();
  const { problem } = useLoaded(`${now}`, async () => {
    await requireRoom(store);
    await refreshProgram(store, api, learner.id);
  });
  useUpdates(device, now);
  const { value: guide } = useLoaded(
    "guide",
    async () => shouldInstall() && import("@/learner/offline/install-guide"),
  );

  const leave = (
    <Action icon={UsersRound} onActivate={onLeave} className="not-enlarged:sm:w-24">
      {t("home.change_learner")}
    </Action>
  );
  if (problem) {
    return (
      <ProblemMessage problem={problem} footer={<Unsent count={unsent} />}>
        <TryAgain tone="primary" onActivate={lookAgain} />
        {leave}
        {reportFall}
      </ProblemMessage>
    );
  }
  if (!agenda) return <Loading />;

  const { assignments, learner: about } = agenda.program;
  const idle = about.stopped ? "stopped" : "empty";
  const width =
    roomy || (assignments.length === 1 && !invitation)
      ? "w-full md:w-[calc(50%-12px)]"
      : "w-[calc(50%-12px)] md:w-[calc(100%/3-16.1px)]";
  return (
    <main className="mx-auto grid min-h-dvh max-w-6xl animate-fade-in grid-cols-[minmax(0,1fr)_auto] grid-rows-[auto_1fr_auto] gap-x-4 gap-y-6 px-4 pt-6 pb-3 sm:px-8">
      <header className="flex items-center gap-4 max-sm:col-span-2">
        <Avatar name={learner.avatar} size={80} label={t(`avatar.${learner.avatar}`)} />
        <div className="flex flex-col items-start gap-1">
          <Heading className="font-bold text-3xl sm:text-4xl">{t("home.title")}</Heading>
          {about.simulated && (
            <p className="rounded-md bg-attention-soft px-2 py-0.5 font-semibold text-attention text-sm">
              {t("home.simulated")}
            </p>
          )}
        </div>
      </header>
      {!about.stopped && (assignments.length > 0 || invitation) ? (
        <ul className="col-span-2 flex flex-wrap content-start justify-center gap-6 sm:content-center">
          {invitation && <li className={width}>{invitation}</li>}
          {assignments.map((assignment) => (
            <li key={assignment.id} className={width}>
              <Tile {...{ agenda, assignment, now, read }} onChoose={() => onChoose(assignment)} />
            </li>
          ))}
        </ul>
      ) : (
        <div className="col-span-2 flex flex-col items-center justify-center gap-4 pb-24 text-center">
          <Emblem icon={Sprout} />
          <h2 className="font-bold text-3xl">{t(`home.${idle}.title`)}</h2>
          <p className="text-balance text-muted text-xl">{t(`home.${idle}.body`)}</p>
        </div>
      )}
      <div className="flex gap-6 max-sm:col-span-2 max-sm:flex-wrap max-sm:*:flex-1 max-sm:enlarged:*:flex-auto sm:col-start-2 sm:row-start-1">
        {reportFall}
        <SettingsButton />
        {leave}
      </div>
      <div className="col-span-2 -mt-3">
        {guide && <guide.InstallGuide store={store} />}
        <Unsent count={unsent} />
        <Readiness
          device={device}
          credential={learner.credential}
          program={agenda.program}
          lookedAt={now}
        />
      </div>
    </main>
  );
}

interface TileProps {
  agenda: Agenda;
  assignment: Assignment;
  now: number;
  read: ReadFile;
  onChoose(): void;
}

function Tile({ agenda, assignment, now, read, onChoose }: TileProps) {
  const t = useStrings();
  const cover = useCover(agenda.program, assignment, read);
  const { done, resting } = doseToday(agenda, assignment, now);
  const { title, heldCaption } = useListing(assignment);
  const held = isHeld(agenda, assignment) && heldCaption;
  const caption = held || (resting ? t("home.resting") : cover?.caption);
  const badge = "grid size-11 place-items-center rounded-full ring-3 ring-card";
  return (
    <Control
      scanFirst
      onActivate={onChoose}
      disabled={resting && !held}
      className="relative flex size-full cursor-pointer select-none flex-col rounded-picture border bg-card p-2 text-start shadow-soft high-contrast:border-3 transition-colors hover:border-line-strong aria-disabled:cursor-default aria-disabled:border-line aria-disabled:bg-sunken aria-disabled:shadow-none"
    >
      <span
        className={clsx(
          "block aspect-4/3 enlarged:aspect-16/9 large-cards:aspect-16/9 w-full overflow-hidden rounded-[20px] bg-sunken sm:aspect-16/9",
          (resting || held) && "opacity-50 grayscale",
        )}
      >
        {cover?.art}
      </span>
      <span className="flex flex-wrap items-baseline justify-between gap-x-3 px-3 pt-3 pb-2">
        <span className="font-bold text-xl max-sm:w-full sm:text-2xl">{title}</span>{" "}
        <span className="min-h-6 text-muted">{caption}</span>
      </span>
      <span className="absolute end-4 top-4 flex gap-2 text-card">
        {(held || resting) && (
          <span className={clsx(badge, "bg-dusk")}>{held ? <Hand /> : <Moon />}</span>
        )}
        {done && (
          <span role="img" aria-label={t("home.done")} className={clsx(badge, "bg-success")}>
            <Check strokeWidth={3} />
          </span>
        )}
      </span>
    </Control>
  );
}
