import { isVirtualPointer, standsAlone } from "../clicks";
import type { SwitchListener } from "./switch-actions";
import { swallow } from "./switches";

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
