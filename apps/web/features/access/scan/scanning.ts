import { speakAside } from "@/features/play/speech";
import { activate, availableControls, behaviourOf, isForLearner, watchControls } from "../controls";
import { isIdlePreview } from "../idle-preview";
import type { ScanPlan } from "../plan";
import { createAnnouncer } from "./announcer";
import { createScanner } from "./scanner";
import { watchSwitches } from "./switch-presses";
import type { Switch } from "./switches";

const nameOf = (control: HTMLElement) => control.getAttribute("aria-label") ?? control.textContent;

/** Scans the learner's controls within `scope`. Focus is left to the keyboard. */
export function startScanning(scope: Element, plan: ScanPlan, language: string): () => void {
  const running = new AbortController();
  const announce = createAnnouncer((name) => speakAside(name, language));
  let lit: HTMLElement | null = null;

  const scanner = createScanner<HTMLElement>({
    ...plan,
    activate: (control) => activate(control, "switch"),
    onHighlight(control) {
      lit?.removeAttribute("data-scanned");
      lit = control;
      control?.toggleAttribute("data-scanned", true);
      if (!isIdlePreview()) control?.scrollIntoView({ block: "nearest" });
      if (plan.spoken) announce(control && nameOf(control));
    },
  });

  function offer(): void {
    const controls = availableControls(scope).filter(isForLearner);
    scanner.offer(
      controls.map((target) => {
        const { scanFirst = false, urgent = false } = behaviourOf(target) ?? {};
        return { target, choice: scanFirst, urgent };
      }),
    );
  }

  const onPress = (pressed: Switch) =>
    plan.choose.includes(pressed) ? scanner.choose() : scanner.step();

  offer();
  watchControls(scope, offer, running.signal);
  watchSwitches(scope, [...plan.choose, ...plan.move], onPress, running.signal);
  return () => {
    running.abort();
    scanner.dispose();
  };
}
