/** A key by its place on the keyboard (`KeyboardEvent.code`), or a button by its number. */
export type Switch = `key:${string}` | `mouse:${number}` | `gamepad:${number}`;

/** With one switch, the first chooses. With two, the first moves and the second chooses. */
export type SwitchPair = readonly [first: Switch, second: Switch];

export const DEFAULT_SWITCHES: SwitchPair = ["key:Space", "key:Enter"];

export const isSwitch = (value: unknown): value is Switch =>
  typeof value === "string" && /^(key:.+|(mouse|gamepad):\d+)$/.test(value);

/** Taking the other's switch swaps the two, so that no switch ever has both jobs. */
export function assign([first, second]: SwitchPair, place: 0 | 1, pressed: Switch): SwitchPair {
  if (place === 0) return [pressed, pressed === second ? first : second];
  return [pressed === first ? second : first, pressed];
}

export const keyOf = ({ code, key }: KeyboardEvent): Switch => `key:${code || key}`;

/** Null for a touch or a keyboard shortcut, neither of which can be assigned. */
export function switchOf(event: Event): Switch | null {
  if (event instanceof KeyboardEvent) {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    const isModifier = ["Control", "Meta", "Alt", "Shift"].includes(event.key);
    return modified && !isModifier ? null : keyOf(event);
  }
  if (event instanceof PointerEvent && event.pointerType !== "mouse") return null;
  if (event instanceof MouseEvent) return `mouse:${event.button}`;
  return event instanceof CustomEvent ? `gamepad:${Number(event.detail)}` : null;
}

export const PRESS_EVENTS = ["keydown", "pointerdown", "gamepadpress"] as const;
export const RELEASE_EVENTS = ["keyup", "pointerup", "gamepadrelease"] as const;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Hands over the next press of anything that could be a switch, before the page sees it. */
export function captureSwitch(onPress: (pressed: Switch) => void, ignored: string): () => void {
  const listening = new AbortController();
  function capture(event: Event): void {
    const pressed = switchOf(event);
    const pointedAt = event instanceof PointerEvent ? event.target : null;
    if (!pressed || (pointedAt instanceof Element && pointedAt.closest(ignored))) return;
    swallow(event);
    if (!(event instanceof KeyboardEvent && event.repeat)) onPress(pressed);
  }
  for (const type of PRESS_EVENTS) {
    addEventListener(type, capture, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}
