import { behaviourOf } from "../controls";
import type { SwitchListener } from "./switch-actions";
import { keyOf, PRESS_EVENTS, RELEASE_EVENTS, type Switch, swallow, switchOf } from "./switches";

/** How long after steering to a control a press still belongs to the keyboard, or to the mouse. */
const STEERED_MS = { keyboard: 10_000, mouse: 1_500 };

/** Less is a knock to the table. */
const MOUSE_TRAVEL_PX = 16;

/** What the browser would otherwise do after a press: click, open a menu, or go back a page. */
const AFTERMATH = ["keyup", "mouseup", "pointerup", "auxclick", "contextmenu"] as const;

const PRESSES_FOCUS: readonly Switch[] = ["key:Space", "key:Enter"];

/**
 * Reports each press of the switches once, and its release. Space, Enter and the left
 * button may be switches and still serve someone who has just steered to a control with them.
 */
export function watchSwitches(
  scope: Element,
  switches: readonly Switch[],
  listener: SwitchListener,
  signal: AbortSignal,
): void {
  const options = { capture: true, signal };
  const heldKeys = new Set<Switch>();
  const steeredUntil = { keyboard: 0, mouse: 0 };
  let mouse: { x: number; y: number } | null = null;
  let passedOn: Switch | null = null;

  function wasSteered(pressed: Switch, target: Element): boolean {
    const device = PRESSES_FOCUS.includes(pressed) ? "keyboard" : pressed === "mouse:0" && "mouse";
    if (!device) return false;
    const steered = performance.now() < steeredUntil[device];
    steeredUntil[device] = 0;
    const button = target.closest("button");
    return steered && button !== null && (device === "mouse" || behaviourOf(button) !== undefined);
  }

  const isElsewhere = (target: Element) =>
    target instanceof HTMLInputElement || !(scope.contains(target) || target.contains(scope));

  function onDown(event: Event): void {
    const pressed = switchOf(event);
    const key = event instanceof KeyboardEvent ? event : null;
    if (!pressed || !switches.includes(pressed)) {
      if (key && /^(Tab|Arrow)/.test(key.key)) {
        steeredUntil.keyboard = performance.now() + STEERED_MS.keyboard;
      }
      return;
    }
    if (!(event.target instanceof Element) || isElsewhere(event.target)) {
      passedOn = pressed;
    } else if (key?.repeat || heldKeys.has(pressed)) {
      swallow(event);
    } else if (wasSteered(pressed, event.target)) {
      passedOn = pressed;
    } else {
      passedOn = null;
      if (key) heldKeys.add(pressed);
      swallow(event);
      listener.down(pressed);
    }
  }

  function onUp(event: Event): void {
    const released = event instanceof KeyboardEvent ? keyOf(event) : switchOf(event);
    if (!released) return;
    heldKeys.delete(released);
    listener.up(released);
  }

  function onBlur(): void {
    heldKeys.clear();
    listener.cancel();
  }

  function onAftermath(event: Event): void {
    const pressed = switchOf(event);
    if (pressed && pressed !== passedOn && switches.includes(pressed)) event.preventDefault();
  }

  function onMove({ clientX: x, clientY: y, pointerType }: PointerEvent): void {
    if (pointerType !== "mouse") return;
    if (mouse && Math.hypot(x - mouse.x, y - mouse.y) < MOUSE_TRAVEL_PX) return;
    // Browsers report a resting pointer too, when the page first appears under it.
    if (mouse) steeredUntil.mouse = performance.now() + STEERED_MS.mouse;
    mouse = { x, y };
  }

  for (const type of PRESS_EVENTS) document.addEventListener(type, onDown, options);
  for (const type of RELEASE_EVENTS) document.addEventListener(type, onUp, options);
  for (const type of AFTERMATH) document.addEventListener(type, onAftermath, options);
  document.addEventListener("pointermove", onMove, options);
  addEventListener("blur", onBlur, { signal });
}
