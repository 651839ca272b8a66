import { isVirtualPointer, standsAlone } from "../clicks";
import type { SwitchListener } from "./switch-actions";
import { swallow } from "./switches";

/**
 * Makes a switch of the whole screen, for as long as `scope` has `data-screen-switch`. No control
 * sees such a touch. A palm is one press, from the first finger down until the last is up.
 */
export function watchScreen(scope: Element, listener: SwitchListener, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const touching = new Set<number>();

  const isSwitch = ({ target }: Event) =>
    scope.hasAttribute("data-screen-switch") &&
    !(target instanceof Element && target.closest("[data-adults-turn]"));

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || isVirtualPointer(event) || !isSwitch(event)) return;
    swallow(event);
    if (event.isPrimary) touching.clear();
    touching.add(event.pointerId);
    if (touching.size === 1) listener.down("screen");
  }

  function onLift({ pointerId, type }: PointerEvent): void {
    if (!touching.delete(pointerId) || touching.size > 0) return;
    if (type === "pointerup") listener.up("screen");
    else listener.cancel();
  }

  /** A click with no count comes from a keyboard or a screen reader, which names its control. */
  function onClick(click: MouseEvent): void {
    if (click.detail === 0 || !standsAlone(click) || !isSwitch(click)) return;
    swallow(click);
    listener.down("screen");
    listener.up("screen");
  }

  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onLift, options);
  addEventListener("pointercancel", onLift, options);
  addEventListener("click", onClick, options);
}
