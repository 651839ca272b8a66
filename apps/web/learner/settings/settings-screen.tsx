import { Check } from "lucide-react";
import { Stop } from "@/learner/screens/try-again";
import { useLoaded } from "@/learner/use-loaded";
import { Action } from "@/shared/access/action";
import { Heading } from "@/shared/access/heading";
import { useStrings } from "@/shared/speech/strings";
import type { OptionsProps } from "./options";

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

export function SettingsScreen({ kept, onDone, onStop, ...options }: SettingsScreenProps) {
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
