import { STEP_DIRECTIONS, type StepDirection } from "@playpath/game-core/movement";
import { useEffect, useEffectEvent } from "react";
import { swallow } from "@/shared/access/scan/switches";

export type Pad = Pick<Gamepad, "id" | "mapping" | "buttons" | "axes">;

/** Something on a gamepad that is down: a button, one end of an axis, or one way of a hat switch. */
type Contact = `button ${number}` | `axis ${number}${"+" | "-"}` | `hat ${number}`;

/** The pads of one mat, as its player showed them. */
export interface MatLayout {
  readonly id: string;
  readonly pads: Readonly<Partial<Record<StepDirection, Contact>>>;
}

const PUSHED = 0.6;
/** Chrome gives a hat switch as this axis: eight ways from -1 to 1, and more than 1 at rest. */
const HAT_AXIS = 9;

const STANDARD: Record<StepDirection, readonly Contact[]> = {
  forward: ["button 12", "axis 1-"],
  back: ["button 13", "axis 1+"],
  left: ["button 14", "axis 0-"],
  right: ["button 15", "axis 0+"],
};

/** Mats that the browser does not know mostly number their pads as dance games show them. */
const RAW: Record<StepDirection, readonly Contact[]> = {
  forward: ["button 2", "hat 0", ...STANDARD.forward],
  back: ["button 1", "hat 4", ...STANDARD.back],
  left: ["button 0", "hat 6", ...STANDARD.left],
  right: ["button 3", "hat 2", ...STANDARD.right],
};

function contactsOn({ buttons, axes }: Pad): Contact[] {
  const pressed = buttons.flatMap(({ pressed }, at): Contact[] =>
    pressed ? [`button ${at}`] : [],
  );
  const pushed = axes.flatMap((value, at): Contact[] => {
    if (at === HAT_AXIS) {
      return value === 0 || value > 1.1 ? [] : [`hat ${Math.round((value + 1) * 3.5)}`];
    }
    return Math.abs(value) > PUSHED ? [`axis ${at}${value > 0 ? "+" : "-"}`] : [];
  });
  return [...pressed, ...pushed];
}

/** The directions that are stood on. Once a mat has been learnt, no other gamepad is one. */
export function stoodOn(
  gamepads: readonly Pad[],
  learnt: MatLayout | null,
  sparedButtons: readonly number[] = [],
): StepDirection[] {
  const isOn = (pad: Pad, way: StepDirection) =>
    contactsOn(pad).some((contact) =>
      learnt
        ? pad.id === learnt.id && contact === learnt.pads[way]
        : (pad.mapping === "standard" ? STANDARD : RAW)[way].includes(contact) &&
          !sparedButtons.some((button) => contact === `button ${button}`),
    );
  return STEP_DIRECTIONS.filter((way) => gamepads.some((pad) => isOn(pad, way)));
}

/**
 * Learns a pad for each direction in turn, when the foot leaves it: some axes rest at one end for
 * ever. Whatever is down in the first reading is the press that opened the screen.
 */
export function createMatLearner(ways: readonly StepDirection[]) {
  let layout: MatLayout | null = null;
  let down: { id: string; contact: Contact; fresh: boolean }[] | null = null;

  return function read(gamepads: readonly Pad[]): MatLayout | null {
    const before = down;
    const now = gamepads.flatMap((pad) =>
      contactsOn(pad).map((contact) => {
        const known = before?.find((one) => one.id === pad.id && one.contact === contact);
        return known ?? { id: pad.id, contact, fresh: before !== null };
      }),
    );
    down = now;
    const { id, pads = {} }: Partial<MatLayout> = layout ?? {};
    const way = ways.find((one) => !pads[one]);
    const lifted = before?.find(
      (one) =>
        one.fresh &&
        !now.includes(one) &&
        one.id === (id ?? one.id) &&
        !Object.values(pads).includes(one.contact),
    );
    // A pad may be a button and an axis at once. The second must not become the next direction.
    if (lifted) for (const one of now) one.fresh = false;
    if (way && lifted) layout = { id: lifted.id, pads: { ...pads, [way]: lifted.contact } };
    return layout;
  };
}

const POLL_MS = 16;
/** Select and Start. With the d-pad taken, they are a gamepad's way to Pause and Stop. */
const PAUSE_BUTTONS = [8, 9];

/** Some browsers offer gamepads only over HTTPS. */
const gamepads = (): Pad[] => navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];

interface MatOptions {
  readonly active: boolean;
  onReading(gamepads: readonly Pad[]): void;
  /** Whether this press is the learner's switch, and so not ours. */
  isSwitch(button: number, gamepads: readonly Pad[]): boolean;
  onPause(): void;
}

/** Reads the gamepads, and keeps their presses from the page: a foot must not press Stop. */
export function useMat({ active, onReading, isSwitch, onPause }: MatOptions): void {
  const read = useEffectEvent(() => onReading(gamepads()));
  const claim = useEffectEvent((event: CustomEvent<number>) => {
    if (isSwitch(event.detail, gamepads())) return;
    swallow(event);
    if (PAUSE_BUTTONS.includes(event.detail)) onPause();
  });

  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("gamepadpress", (event) => claim(event), options);
    const poll = setInterval(() => read(), POLL_MS);
    return () => {
      listening.abort();
      clearInterval(poll);
    };
  }, [active]);
}
