import {
  type AccessMode,
  activate,
  behaviourOf,
  isForLearner,
  isOver,
  isVirtualPointer,
  modeOf,
  watchControls,
} from "./controls";
import { keyOf, swallow } from "./scan/switches";
import { FACE_BUTTONS } from "./steering";

/** A pointer's id, a key or a gamepad's button. */
type Holder = number | string;

/**
 * Makes a press of a learner's control within `scope` count once it has been held for `holdMs`, and
 * not otherwise. Stop and the supporter's controls are left alone. Returns the undoing.
 */
export function requireHold(scope: HTMLElement, holdMs: number): () => void {
  const running = new AbortController();
  const options = { capture: true, signal: running.signal };
  let hold: { control: HTMLElement; by: Holder } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    clearTimeout(timer);
    hold?.control.removeAttribute("data-held");
    hold = null;
  }

  function controlAt(target: EventTarget | null): HTMLElement | null {
    const control = target instanceof Element ? target.closest("button") : null;
    return control && isForLearner(control) && !behaviourOf(control)?.urgent ? control : null;
  }

  function begin(control: HTMLElement, by: Holder, mode: AccessMode): void {
    // A second finger that brushes the screen takes nothing from the first.
    if (hold) return;
    hold = { control, by };
    control.toggleAttribute("data-held", true);
    timer = setTimeout(() => {
      end();
      activate(control, mode);
    }, holdMs);
  }

  function letGo(by: Holder): void {
    if (hold?.by === by) end();
  }

  function onPointerDown(event: PointerEvent): void {
    const control = controlAt(event.target);
    if (!control || event.button !== 0 || isVirtualPointer(event)) return;
    event.stopPropagation();
    begin(control, event.pointerId, modeOf(event));
  }

  function onPointerMove(event: PointerEvent): void {
    if (hold && !isOver(hold.control, event)) letGo(event.pointerId);
  }

  function onKey(event: KeyboardEvent): void {
    const control = controlAt(event.target);
    if (!control || (event.key !== "Enter" && event.key !== " ")) return;
    swallow(event);
    if (event.type === "keydown" && !event.repeat) begin(control, keyOf(event), "keyboard");
  }

  function onGamepadPress(event: CustomEvent<number>): void {
    const control = controlAt(document.activeElement);
    if (!control || event.detail >= FACE_BUTTONS) return;
    event.stopPropagation();
    begin(control, `gamepad:${event.detail}`, "gamepad");
  }

  // Below the document, where a switch claims its presses first.
  scope.addEventListener("pointerdown", onPointerDown, options);
  scope.addEventListener("keydown", onKey, options);
  scope.addEventListener("keyup", onKey, options);
  document.body.addEventListener("gamepadpress", onGamepadPress, options);

  addEventListener("pointermove", onPointerMove, options);
  addEventListener("pointerup", ({ pointerId }) => letGo(pointerId), options);
  addEventListener("pointercancel", ({ pointerId }) => letGo(pointerId), options);
  addEventListener("keyup", (event) => letGo(keyOf(event)), options);
  addEventListener("gamepadrelease", ({ detail }) => letGo(`gamepad:${detail}`), options);
  addEventListener("blur", end, { signal: running.signal });
  // A control that was disabled may stand for something else when it returns.
  watchControls(scope, () => hold && !isForLearner(hold.control) && end(), running.signal);
  return () => {
    running.abort();
    end();
  };
}
