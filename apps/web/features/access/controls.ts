import { createRepeatGuard } from "./repeat-guard";

export type AccessMode = "touch" | "mouse" | "keyboard" | "gamepad" | "switch" | "eye_gaze";

export interface Behaviour {
  readonly onActivate: (mode: AccessMode) => void;
  readonly urgent: boolean;
  readonly disabled: boolean;
  readonly supporter: boolean;
  readonly scanFirst: boolean;
}

const behaviours = new WeakMap<Element, Behaviour>();
const admits = createRepeatGuard();

export function register(element: Element, behaviour: Behaviour): void {
  behaviours.set(element, behaviour);
}

/** The one way in for every access method, so that all of them share the repeat guard. */
export function activate(element: Element, mode: AccessMode): void {
  const behaviour = behaviours.get(element);
  if (!behaviour || behaviour.disabled) return;
  if (admits(performance.now(), behaviour)) behaviour.onActivate(mode);
}

/** The controls that can be activated now, in reading order. */
export const availableControls = (): HTMLElement[] =>
  [...document.querySelectorAll("button")].filter(
    (element) => behaviours.get(element)?.disabled === false && element.offsetParent !== null,
  );
