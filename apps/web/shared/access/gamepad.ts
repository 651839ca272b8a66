import { useEffect } from "react";
import { moveFocus } from "./arrow-keys";
import { activate, availableControls, behaviourOf } from "./controls";
import { createPressReader, D_PAD } from "./gamepad-presses";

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
