import type { MovementCommand, MovementView, StepDirection } from "@playpath/game-core/movement";
import { useContext, useEffect, useEffectEvent, useRef, useState } from "react";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { swallow, switchOf } from "@/shared/access/scan/switches";
import { useIsSettling } from "@/shared/access/settling";
import { useOnChange } from "@/shared/browser/effects";
import { AT_REST, type Follow, type Stance } from "./follow";
import { type MatLayout, type Pad, stoodOn, useMat } from "./mat";
import { createFallbackRelay, wayOf } from "./relays";

const ARROWS: Readonly<Record<string, StepDirection>> = {
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** Page Down is what a presenter's clicker sends, which leaves a hand free for the player. */
const CONFIRM_KEYS = ["Space", "KeyN", "PageDown"];
/** How long the scene shows a movement that the supporter has confirmed. */
const HOP_MS = 220;

function stanceToward(way: StepDirection | undefined, cue: MovementView["cue"]): Stance {
  const across = Number(way === "right") - Number(way === "left");
  const along = Number(way === "back") - Number(way === "forward");
  return cue?.movement.kind === "head_turn"
    ? { ...AT_REST, yaw: across, pitch: -along }
    : { ...AT_REST, x: across, z: along };
}

interface FallbackOptions {
  readonly view: MovementView;
  readonly follow: Follow;
  readonly mat: MatLayout | null;
  send(command: MovementCommand): void;
  onPause(): void;
}

/**
 * Plays a round without the camera. No press has two jobs: the chosen input outranks a switch on
 * the same key or button, and a switch outranks the inputs that only stand in.
 */
export function useFallback({ view, follow, mat, send, onPause }: FallbackOptions) {
  const { phase, input, cue, reporting } = view;
  const active = input !== "camera" && (phase === "countdown" || phase === "round");
  const { scan } = useContext(AccessPlanContext);
  const switches = scan ? [...scan.move, ...scan.choose] : [];
  const [relay] = useState(() => createFallbackRelay(send));
  const [used, setUsed] = useState({ keys: false, mat: false });
  const settling = useIsSettling();
  const onPad = input === "mat" || input === "pad";
  const stood = useRef<readonly StepDirection[]>([]);

  function move(change: "press" | "release", by: "keys" | "mat", way: StepDirection): void {
    if (!used[by]) setUsed({ ...used, [by]: true });
    relay[change](by, way, cue, performance.now());
    follow.set(stanceToward(relay.leaning(), cue));
  }

  function confirm(): void {
    if (!cue || !relay.confirm(cue, performance.now())) return;
    follow.set(stanceToward(wayOf(cue.movement), cue));
    setTimeout(() => follow.set(AT_REST), HOP_MS);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    const pressed = switchOf(event);
    const down = event.type === "keydown";
    if (event.target instanceof HTMLInputElement || (down && !pressed)) return;
    if (pressed && switches.includes(pressed) && !(way && input === "keys")) return;
    // Someone who has tabbed to a button means Space for that.
    if (event.code === "Space" && event.target instanceof HTMLButtonElement) return;
    if (!way && !CONFIRM_KEYS.includes(event.code) && event.key !== "Escape") return;
    swallow(event);
    if (event.repeat) return;
    if (way) move(down ? "press" : "release", "keys", way);
    else if (down && event.key === "Escape") onPause();
    else if (down) confirm();
  });

  useEffect(() => {
    if (!active) return;
    // Otherwise Space would press whichever button began the round.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    const listening = new AbortController();
    const { signal } = listening;
    function letGo(): void {
      relay.forget();
      stood.current = [];
      follow.set(AT_REST);
    }
    addEventListener("keydown", (event) => onKey(event), { capture: true, signal });
    addEventListener("keyup", (event) => onKey(event), { capture: true, signal });
    addEventListener("blur", letGo, { signal });
    letGo();
    return () => listening.abort();
  }, [active, relay, follow]);

  const switchButtons = switches
    .flatMap((one) => one.match(/^gamepad:(\d+)/)?.[1] ?? [])
    .map(Number);
  const padsDown = (gamepads: readonly Pad[]) => stoodOn(gamepads, mat, onPad ? [] : switchButtons);
  useMat({
    // Feet that go on stepping, or a player who lies on the mat, must not steer the next screen.
    active: active || (input === "mat" && reporting) || (onPad && settling),
    onPause,
    isSwitch: (button, gamepads) => switchButtons.includes(button) && !padsDown(gamepads).length,
    onReading(gamepads) {
      const [before, now] = [stood.current, padsDown(gamepads)];
      stood.current = now;
      for (const way of before) if (!now.includes(way)) move("release", "mat", way);
      for (const way of now) if (!before.includes(way)) move("press", "mat", way);
    },
  });

  useOnChange(cue?.number, () => active && relay.answer(cue));

  return {
    active,
    confirm,
    keysUsed: used.keys,
    padUsed: input === "pad" || (used.mat && input !== "mat"),
    spaceIsSwitch: switches.includes("key:Space"),
  };
}

export type Fallback = ReturnType<typeof useFallback>;
