import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Store } from "@/learner/storage/store";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { Action } from "@/shared/access/action";
import { Heading } from "@/shared/access/heading";
import { planFor } from "@/shared/access/plan";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Appearance } from "@/shared/play/appearance";
import { Stop } from "@/shared/play/buttons";
import { OpenSettings, SettingsAreOpen } from "@/shared/play/settings-button";
import { useLoaded } from "@/shared/play/use-loaded";
import { useStrings } from "@/shared/speech/strings";
import {
  type Adjustments,
  accessOf,
  keepAdjustments,
  readAdjustments,
  rebase,
} from "./adjustments";
import type { OptionsProps } from "./options";

interface LearnerSettingsProps {
  learnerId: string;
  /** The clinician's profile, once it is on the device. */
  prescribed: AccessProfile | undefined;
  /** Given during play, so that Stop is as near in the settings as anywhere else. */
  onStop: (() => void) | undefined;
  children: ReactNode;
}

/** Gives a learner's pages their profile as adjusted on this device, and the screen to adjust it. */
export function LearnerSettings({ learnerId, prescribed, onStop, children }: LearnerSettingsProps) {
  const [adjustments, setAdjustments] = useState(() => readAdjustments(learnerId));
  const [kept, setKept] = useState(true);
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLElement | null>(null);

  const current = prescribed ? rebase(adjustments, prescribed) : adjustments;
  if (current !== adjustments) setAdjustments(current);
  useEffect(() => setKept(keepAdjustments(learnerId, adjustments)), [learnerId, adjustments]);
  const adjust = (changes: Partial<Adjustments>) => setAdjustments({ ...current, ...changes });

  function show(): void {
    opener.current = document.activeElement instanceof HTMLElement ? document.activeElement : null;
    opener.current?.blur();
    setOpen(true);
  }
  useEffect(() => {
    if (!open) opener.current?.focus();
  }, [open]);

  function stop(): void {
    onStop?.();
    setOpen(false);
  }

  const { profile, switches } = accessOf(prescribed ?? DEFAULT_ACCESS_PROFILE, current);
  return (
    <AccessProfileProvider profile={profile} switches={switches}>
      <Appearance>
        <div hidden={open}>
          <OpenSettings value={prescribed ? show : null}>
            <SettingsAreOpen value={open}>{children}</SettingsAreOpen>
          </OpenSettings>
        </div>
        {open && (
          <SettingsScreen
            switches={switches}
            kept={kept}
            onComfort={(changes) => adjust({ comfort: { ...current.comfort, ...changes } })}
            onSwitches={(switches) => adjust({ switches })}
            onDone={() => setOpen(false)}
            onStop={onStop && stop}
          />
        )}
      </Appearance>
    </AccessProfileProvider>
  );
}

/** Apart from the page's own script. Done and Stop never wait for it. */
const loadOptions = () => import("./options");

// With no service worker to keep them, they are fetched while there is a network.
if (globalThis.isSecureContext === false) loadOptions().catch(console.warn);

interface SettingsScreenProps extends OptionsProps {
  /** Whether the device has stored the last change. */
  kept: boolean;
  onDone(): void;
  onStop: (() => void) | undefined;
}

function SettingsScreen({ kept, onDone, onStop, ...options }: SettingsScreenProps) {
  const t = useStrings();
  const { value: loaded, problem } = useLoaded("options", loadOptions);

  return (
    <main className="mx-auto flex min-h-dvh max-w-6xl animate-fade-in flex-col gap-[24px] p-[16px] sm:p-[32px]">
      <header className="flex flex-wrap items-center gap-[24px]">
        <Heading className="grow font-bold text-3xl sm:text-4xl">{t("settings.title")}</Heading>
        <div className="flex flex-wrap gap-[24px]">
          <Action icon={Check} tone="primary" onActivate={onDone}>
            {t("settings.done")}
          </Action>
          {onStop && <Stop onActivate={onStop} />}
        </div>
      </header>
      {!kept && (
        <p role="alert" className="rounded-base bg-attention-soft p-[16px] text-attention">
          {t("settings.not_kept")}
        </p>
      )}
      {loaded && <loaded.Options {...options} />}
      {problem && <p role="alert">{t("problem.unreachable.body")}</p>}
    </main>
  );
}

/** Until it is known who is playing, the access method of every learner on the device works. */
export function SharedAccess({ store, children }: { store: Store; children: ReactNode }) {
  const { value: programs = [] } = useLoaded(
    "programs",
    () => store.read(["programs"], (tx) => tx.store.getAll()),
    store,
  );
  const learners = programs.map(({ program: { learner } }) =>
    accessOf(learner.accessProfile, readAdjustments(learner.id)),
  );
  return <AccessPlanContext value={planFor(learners)}>{children}</AccessPlanContext>;
}
