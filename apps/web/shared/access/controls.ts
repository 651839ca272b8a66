import { createRepeatGuard } from "./repeat-guard";
import type { ScanGroup } from "./scan/group-scanner";

export type AccessMode = "touch" | "mouse" | "keyboard" | "gamepad" | "switch" | "eye_gaze";

interface Behaviour {
  readonly onActivate: (mode: AccessMode) => void;
  readonly urgent: boolean;
  readonly disabled: boolean;
  readonly supporter: boolean;
  readonly scanFirst: boolean;
  readonly scanGroup: ScanGroup | undefined;
  readonly quick: boolean;
}

const behaviours = new WeakMap<Element, Behaviour>();
const admits = createRepeatGuard();

export function register(element: Element, behaviour: Behaviour): void {
  behaviours.set(element, behaviour);
}

export const behaviourOf = (element: Element) => behaviours.get(element);

/**
 * The one way in for every access method, so that all of them share the repeat guard. Says whether
 * the press counted.
 */
export function activate(element: Element, mode: AccessMode): boolean {
  const behaviour = behaviours.get(element);
  if (!behaviour || behaviour.disabled) return false;
  if (!admits(performance.now(), { ...behaviour, target: element })) return false;
  behaviour.onActivate(mode);
  return true;
}

const isAvailable = (element: Element) =>
  behaviours.get(element)?.disabled === false &&
  element.getClientRects().length > 0 &&
  !element.closest("[inert]");

export const isForLearner = (element: Element) =>
  isAvailable(element) && !behaviours.get(element)?.supporter;

export function isOver(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export const modeOf = ({ pointerType }: PointerEvent): AccessMode =>
  pointerType === "mouse" ? "mouse" : "touch";

/** The controls that can be activated now, in reading order. */
export const availableControls = (scope: ParentNode = document): HTMLElement[] =>
  [...scope.querySelectorAll("button")].filter(isAvailable);

/** Calls back, before the next input is handled, whenever controls may have come or gone. */
export function watchControls(scope: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  observer.observe(scope, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-disabled", "data-scan-group", "hidden", "inert"],
  });
  addEventListener("resize", onChange, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
