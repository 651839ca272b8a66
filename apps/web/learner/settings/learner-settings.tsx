import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Appearance } from "@/shared/play/appearance";
import { OpenSettings, SettingsAreOpen } from "@/shared/play/settings-button";
import {
  type Adjustments,
  accessOf,
  keepAdjustments,
  readAdjustments,
  rebase,
} from "./adjustments";
import { SettingsScreen } from "./settings-screen";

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
