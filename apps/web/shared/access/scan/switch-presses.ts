import { behaviourOf, isVirtualPointer, standsAlone } from "../controls";
import type { ScanPlan } from "../plan";
import { keyOf, PRESS_EVENTS, RELEASE_EVENTS, type Switch, swallow, switchOf } from "./switches";

type Pressed = Switch | "screen";

interface SwitchListener {
  down(pressed: Pressed): void;
  up(pressed: Pressed): void;
  /** Whatever was held was not let go on purpose, as when the window loses the focus. */
  cancel(): void;
}

type Scan = Record<"step" | "choose" | "pause" | "resume" | "rewind", () => void>;

/** What pressing, holding and letting go of a switch do to the scan. */
export function switchActions(
  scan: Scan,
  { choose, whileHeld }: Pick<ScanPlan, "choose" | "whileHeld">,
  holdMs: number,
): SwitchListener {
  let held: { pressed: Pressed; counts: boolean } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function count(pressed: Pressed): void {
    held = { pressed, counts: true };
    if (whileHeld) scan.rewind();
    else if (pressed === "screen" || choose.includes(pressed)) scan.choose();
    else scan.step();
    scan.resume();
  }

  function rest(): void {
    clearTimeout(timer);
    held = null;
    if (whileHeld) {
      scan.pause();
      scan.rewind();
    } else scan.resume();
  }

  rest();
  return {
    down(pressed) {
      if (held && whileHeld) return;
      clearTimeout(timer);
      if (holdMs === 0) return count(pressed);
      held = { pressed, counts: false };
      // The press is for what is lit as it begins, however long it takes to count.
      scan.pause();
      timer = setTimeout(count, holdMs, pressed);
    },
    up(pressed) {
      if (held?.pressed !== pressed) return;
      if (whileHeld && held.counts) scan.choose();
      rest();
    },
    cancel: rest,
  };
}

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

/**
 * Makes a switch of the whole screen, for as long as `scope` has `data-screen-switch`. No control
 * sees such a touch. A palm is one press, from the first finger down until the last is up.
 *
 * An alarmed adult will not slide the tab first. So a touch on a `data-direct-touch` control is
 * that control's, and while a `data-adults-screen` is shown no touch is the switch. A touch on a
 * `data-needs-slide` control there does nothing, since it may be the learner's.
 */
export function watchScreen(scope: Element, listener: SwitchListener, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const touching = new Set<number>();

  const isAdultsScreen = () => scope.querySelector("[data-adults-screen]") !== null;

  /** Keeps the event from the controls unless it is theirs, and says whether it is the switch. */
  function claim(event: Event): boolean {
    const isOn = (selector: string) =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (!scope.hasAttribute("data-screen-switch")) return false;
    const isSwitch = !isAdultsScreen() && !isOn("[data-adults-turn], [data-direct-touch]");
    if (isSwitch || isOn("[data-needs-slide]")) swallow(event);
    return isSwitch;
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || isVirtualPointer(event) || !claim(event)) return;
    if (event.isPrimary) touching.clear();
    touching.add(event.pointerId);
    if (touching.size === 1) listener.down("screen");
  }

  function onLift({ pointerId, type }: PointerEvent): void {
    if (!touching.delete(pointerId) || touching.size > 0) return;
    if (type === "pointerup" && !isAdultsScreen()) listener.up("screen");
    else listener.cancel();
  }

  /** A click with no count comes from a keyboard or a screen reader, which names its control. */
  function onClick(click: MouseEvent): void {
    if (click.detail === 0 || !standsAlone(click) || !claim(click)) return;
    listener.down("screen");
    listener.up("screen");
  }

  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onLift, options);
  addEventListener("pointercancel", onLift, options);
  addEventListener("click", onClick, options);
}
