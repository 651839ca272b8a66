import clsx from "clsx";
import {
  ChevronDown,
  Circle,
  CircleCheckBig,
  CircleDot,
  type LucideIcon,
  RotateCcw,
  Speech,
  StepForward,
  X,
} from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Control, type ControlProps } from "@/shared/access/control";
import { useAccessProfile } from "@/shared/access/profile";
import {
  assign,
  captureSwitch,
  DEFAULT_SWITCHES,
  type Switch,
  type SwitchPair,
} from "@/shared/access/scan/switches";
import { useTimeout } from "@/shared/browser/effects";
import { speak, watchVoice } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";
import { chooseVoice, voiceFor, voicesFor } from "@/shared/speech/voices";

/** As many columns as the words have room for. Gaps are in pixels, so large text gets the space. */
export const SETTINGS_GRID =
  "grid grid-cols-[repeat(auto-fill,minmax(min(100%,17rem),1fr))] gap-[24px]";

interface SettingProps extends ControlProps {
  icon: LucideIcon;
  /** Its present state, under its name. */
  state?: ReactNode;
  mark?: ReactNode;
}

export function Setting({ icon: Icon, state, mark, children, ...rest }: SettingProps) {
  return (
    <Control
      {...rest}
      className="flex min-h-[96px] cursor-pointer select-none items-center gap-[16px] rounded-picture border border-line-strong bg-card px-[20px] py-[12px] text-start transition-colors aria-pressed:border-primary aria-pressed:bg-primary-soft"
    >
      <Icon size={36} strokeWidth={1.75} className="shrink-0" />
      <span className="wrap-anywhere min-w-0 grow">
        <span className="block font-semibold text-lg/tight">{children}</span>{" "}
        {state && <span className="block text-muted">{state}</span>}
      </span>
      {mark}
    </Control>
  );
}

/** Unfolds the device's voices. Each speaks as it is chosen. Absent where there is no choice. */
export function VoiceChoice({ supporter = false }: { supporter?: boolean }) {
  const t = useStrings();
  const { language } = useLocale();
  const { muted } = useAccessProfile();
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  const [open, setOpen] = useState(false);
  const [choice, setChoice] = useState<{ kept: boolean }>();
  useEffect(() => watchVoice(language, () => setVoices(voicesFor(language))), [language]);
  if (voices.length < 2) return null;

  const current = voiceFor(language);
  const accents = new Intl.DisplayNames(language, { type: "language" });
  function accentOf({ lang }: SpeechSynthesisVoice) {
    try {
      return accents.of(lang.replaceAll("_", "-"));
    } catch {
      return lang;
    }
  }

  function choose(voice: SpeechSynthesisVoice): void {
    setChoice({ kept: chooseVoice(language, voice) });
    if (!muted) speak(t("settings.sound_test.words"), language);
  }

  return (
    <section className={SETTINGS_GRID}>
      <div className="col-span-full flex flex-col gap-2">
        <Setting
          icon={Speech}
          supporter={supporter}
          aria-expanded={open}
          state={<bdi>{current?.name}</bdi>}
          mark={<ChevronDown size={32} className={clsx("shrink-0", open && "rotate-180")} />}
          onActivate={() => setOpen(!open)}
        >
          {t("settings.choose_voice")}
        </Setting>
        {open && muted && <p role="status">{t("settings.sound_test.muted")}</p>}
        {choice?.kept === false && <p role="alert">{t("settings.not_kept")}</p>}
      </div>
      {open &&
        voices.map((voice) => {
          const chosen = voice.voiceURI === current?.voiceURI;
          return (
            <Setting
              key={voice.voiceURI}
              icon={chosen ? CircleCheckBig : Circle}
              supporter={supporter}
              aria-pressed={chosen}
              state={accentOf(voice)}
              onActivate={() => choose(voice)}
            >
              <bdi>{voice.name}</bdi>
            </Setting>
          );
        })}
    </section>
  );
}

const CHOOSE = { icon: CircleDot, label: "settings.switch.choose" } as const;
const MOVE = { icon: StepForward, label: "settings.switch.move" } as const;

const JOBS = {
  auto_scan: [{ place: 0, ...CHOOSE }],
  step_scan: [
    { place: 0, ...MOVE },
    { place: 1, ...CHOOSE },
  ],
} as const;

/** After this, an assignment that was left waiting gives the learner their switch back. */
const LISTEN_MS = 20_000;

function nameOf(assigned: Switch, t: ReturnType<typeof useStrings<never>>): string {
  if (assigned === "key:Space") return t("settings.switch.space");
  if (assigned === "key:Enter") return t("settings.switch.enter");
  const [device, code = ""] = assigned.split(":");
  return device === "mouse" || device === "gamepad"
    ? t(`settings.switch.${device}`, { number: Number(code) + 1 })
    : `${t("settings.switch.key")} ${code.replace(/^(Key|Digit)/, "")}`;
}

interface SwitchAssignmentProps {
  method: keyof typeof JOBS;
  switches: SwitchPair;
  onChange(switches: SwitchPair): void;
}

export function SwitchAssignment({ method, switches, onChange }: SwitchAssignmentProps) {
  const t = useStrings();
  const [listening, setListening] = useState<0 | 1 | null>(null);
  const onPress = useEffectEvent((place: 0 | 1, pressed: Switch) => {
    if (pressed !== "key:Escape") onChange(assign(switches, place, pressed));
    setListening(null);
  });
  useEffect(() => {
    if (listening === null) return;
    return captureSwitch((pressed) => onPress(listening, pressed), "[data-cancel]");
  }, [listening]);
  useTimeout(listening === null ? null : LISTEN_MS, () => setListening(null), listening);

  return (
    <section aria-labelledby="switches" className="flex flex-col gap-[16px]">
      <h2 id="switches" className="font-bold text-xl">
        {t("settings.switches")}
      </h2>
      <div aria-live="polite" className={SETTINGS_GRID}>
        {JOBS[method].map(({ place, icon, label }) => (
          <Setting
            key={place}
            supporter
            icon={icon}
            aria-pressed={listening === place}
            state={
              listening === place ? t("settings.switch.listening") : nameOf(switches[place], t)
            }
            onActivate={() => setListening(place)}
          >
            {t(label)}
          </Setting>
        ))}
        {listening === null ? (
          <Setting supporter icon={RotateCcw} onActivate={() => onChange(DEFAULT_SWITCHES)}>
            {t("settings.switch.reset")}
          </Setting>
        ) : (
          <Setting supporter data-cancel icon={X} onActivate={() => setListening(null)}>
            {t("settings.switch.cancel")}
          </Setting>
        )}
      </div>
    </section>
  );
}
