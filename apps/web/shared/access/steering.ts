import { useEffect } from "react";
import { useListener } from "@/shared/browser/effects";
import { activate, availableControls, behaviourOf } from "./controls";
import { createPressReader, D_PAD } from "./gamepad-presses";

const DIRECTIONS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Centres closer than this many pixels are in the same row or column. */
const ALIGNED_PX = 8;

function centreOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** By place on the screen, so that from a centred heading each of two cards is one press away. */
function moveFocus(arrow: string): boolean {
  const direction = DIRECTIONS[arrow];
  if (!direction) return false;

  const from = centreOf(document.activeElement ?? document.body);
  const [nearest] = availableControls()
    .flatMap((control) => {
      const to = centreOf(control);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const along = dx * direction.x + dy * direction.y;
      const across = Math.abs(dx * direction.y + dy * direction.x);
      return along > ALIGNED_PX ? [{ control, cost: along + 2 * across }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
  nearest?.control.focus();
  return nearest !== undefined;
}

function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  if (moveFocus(event.key)) event.preventDefault();
}

export const useArrowKeys = () => useListener("document", "keydown", onKey);

declare global {
  interface GlobalEventHandlersEventMap {
    /** Travels like a key press, so that a switch can claim it first. The detail is the button. */
    gamepadpress: CustomEvent<number>;
    gamepadrelease: CustomEvent<number>;
  }
}

const POLL_MS = 16;
export const FACE_BUTTONS = 4;

const ARROWS: Readonly<Record<number, string>> = {
  [D_PAD.up]: "ArrowUp",
  [D_PAD.down]: "ArrowDown",
  [D_PAD.left]: "ArrowLeft",
  [D_PAD.right]: "ArrowRight",
};

function steer({ detail: button }: CustomEvent<number>): void {
  const focused = document.activeElement ?? document.body;
  const arrow = ARROWS[button];
  if (arrow) {
    if (!moveFocus(arrow) && !behaviourOf(focused)) availableControls()[0]?.focus();
    // Browsers draw no focus ring when the last input that they know of was a pointer.
    const reached = document.activeElement;
    if (reached && behaviourOf(reached)) showFocus(reached);
  } else if (button < FACE_BUTTONS) {
    activate(focused, "gamepad");
  }
}

function report(type: "gamepadpress" | "gamepadrelease", detail: number): void {
  document.body.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

function showFocus(control: Element): void {
  control.toggleAttribute("data-steered", true);
  control.addEventListener("blur", () => control.removeAttribute("data-steered"), { once: true });
}

/** The d-pad or left stick moves focus, and any face button chooses. Mount it once in a page. */
export function useGamepad(): void {
  useEffect(() => {
    // Some browsers offer gamepads only over HTTPS.
    if (!("getGamepads" in navigator)) return;
    const presses = createPressReader((button) => report("gamepadrelease", button));
    let timer: ReturnType<typeof setTimeout> | undefined;

    function poll(): void {
      clearTimeout(timer);
      const pads = navigator.getGamepads().filter((pad) => pad !== null);
      if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
      for (const button of presses(pads)) report("gamepadpress", button);
    }

    const listening = new AbortController();
    addEventListener("gamepadconnected", poll, { signal: listening.signal });
    document.addEventListener("gamepadpress", steer, { signal: listening.signal });
    poll();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
}
