import { createRepeatGuard } from "./repeat-guard";
import type { ScanGroup } from "./scan/group-scanner";

export type AccessMode = "touch" | "mouse" | "keyboard" | "gamepad" | "switch" | "eye_gaze";

export interface Behaviour {
  onActivate(mode: AccessMode): void;
  /** Passes the repeat guard, however recently something else was pressed. */
  urgent?: boolean;
  /** Never scanned or dwelt on. */
  supporter?: boolean;
  /** A choice: scanned before the controls around it. */
  scanFirst?: boolean;
  /** Scanned with the other controls of this group first, and by itself once that is chosen. */
  scanGroup?: ScanGroup | undefined;
  /** For games of speed: the repeat guard drops only a second press of this same control. */
  quick?: boolean;
  disabled?: boolean;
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

// A press can arrive as pointer events, as a click, or as both. Gaze browsers, voice control and
// screen readers send a click alone, or after pointer events that say nothing of where they are.

/** Safari can hold back a tap's click for a third of a second. */
const CLICK_DELAY_MS = 1_000;

/** Until when a click is the tail of a pointer's press, which has had its chance to choose. */
let tailUntil = Number.NEGATIVE_INFINITY;
const tails = new WeakSet<Event>();

/**
 * VoiceOver's pointers have no size, and can have the wrong place and target. TalkBack's are a
 * mouse with no pressure, and on Android a real pointer can have no size.
 */
export const isVirtualPointer = ({ width, height, pressure, pointerType }: PointerEvent) =>
  /Android/i.test(navigator.userAgent)
    ? width === 1 && height === 1 && pressure === 0 && pointerType === "mouse"
    : width === 0 && height === 0;

/** Whether this click is the whole of its press. */
export const standsAlone = (click: Event) => !tails.has(click);

/** For pointer events that chose nothing and refused nothing. */
export function leaveToClick(): void {
  tailUntil = Number.NEGATIVE_INFINITY;
}

function onDown(event: PointerEvent): void {
  if (event.button === 0 && !isVirtualPointer(event)) tailUntil = Number.POSITIVE_INFINITY;
  else leaveToClick();
}

function onUp({ timeStamp }: PointerEvent): void {
  tailUntil = Math.min(tailUntil, timeStamp + CLICK_DELAY_MS);
}

function onClick(click: MouseEvent): void {
  if (click.timeStamp < tailUntil) tails.add(click);
  leaveToClick();
}

// For the whole page, since a press can change what lies under it before its click arrives.
if (typeof window !== "undefined") {
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("pointercancel", leaveToClick, true);
  addEventListener("keydown", leaveToClick, true);
  addEventListener("click", onClick, true);
}
