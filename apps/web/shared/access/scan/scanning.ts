import { speakAside } from "@/shared/speech/speech";
import { activate, availableControls, behaviourOf, isForLearner, watchControls } from "../controls";
import { isIdlePreview } from "../heading";
import type { ScanPlan } from "../plan";
import { createGroupScanner, type Highlight } from "./group-scanner";
import { switchActions, watchScreen, watchSwitches } from "./switch-presses";

const nameOf = (control?: HTMLElement) =>
  control ? (control.getAttribute("aria-label") ?? control.textContent) : null;

/** Returns the undoing. */
function mark({ kind, lit, within }: Highlight<HTMLElement>): () => void {
  for (const control of within) control.dataset.scannedGroup = "open";
  for (const control of lit) {
    if (kind === "control") control.dataset.scanned = "";
    else control.dataset.scannedGroup = kind;
  }
  return () => {
    for (const { dataset } of [...within, ...lit]) {
      delete dataset.scanned;
      delete dataset.scannedGroup;
    }
  };
}

/** Scans the learner's controls within `scope`. Focus is left to the keyboard. */
export function startScanning(
  scope: Element,
  plan: ScanPlan,
  holdMs: number,
  language: string,
): () => void {
  const running = new AbortController();
  const announce = createAnnouncer((name) => speakAside(name, language));
  let unmark = () => {};

  const scanner = createGroupScanner<HTMLElement>({
    ...plan,
    activate: (control) => activate(control, "switch"),
    onHighlight(highlight) {
      unmark();
      unmark = mark(highlight);
      if (!isIdlePreview()) highlight.lit[0]?.scrollIntoView({ block: "nearest" });
      if (plan.spoken) announce(highlight.name ?? nameOf(highlight.lit[0]));
    },
  });

  function offer(): void {
    const controls = availableControls(scope).filter(isForLearner);
    scanner.offer(
      controls.map((target) => {
        const { scanFirst = false, urgent = false, scanGroup } = behaviourOf(target) ?? {};
        return { target, choice: scanFirst, urgent, group: scanGroup };
      }),
    );
  }

  const actions = switchActions(scanner, plan, holdMs);

  offer();
  watchControls(scope, offer, running.signal);
  watchSwitches(scope, [...plan.choose, ...plan.move], actions, running.signal);
  if (plan.screen) watchScreen(scope, actions, running.signal);
  return () => {
    running.abort();
    actions.cancel();
    scanner.dispose();
  };
}

const RETRY_MS = 100;

/**
 * Names what is highlighted. `sayIfFree` declines while an instruction is being spoken; the name
 * then waits, but only for as long as the highlight stays.
 */
export function createAnnouncer(sayIfFree: (name: string) => boolean) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function announce(name: string | null): void {
    clearTimeout(timer);
    if (name && !sayIfFree(name)) timer = setTimeout(announce, RETRY_MS, name);
  };
}
