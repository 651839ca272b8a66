/** The d-pad's buttons in the standard mapping. */
export const D_PAD = { up: 12, down: 13, left: 14, right: 15 } as const;

/** Apart, so that a stick trembling at either figure makes one press. */
const STICK = { pushed: 0.6, released: 0.35 };

type Pad = Pick<Gamepad, "index" | "buttons" | "axes">;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Pad, before: readonly number[]): number[] {
  const lean = [
    { button: D_PAD.up, by: -y },
    { button: D_PAD.down, by: y },
    { button: D_PAD.left, by: -x },
    { button: D_PAD.right, by: x },
  ].toSorted((a, b) => b.by - a.by);
  const stick =
    lean.find(({ button, by }) => before.includes(button) && by > STICK.released) ??
    lean.find(({ by }) => by > STICK.pushed);
  const pressed = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  return [...new Set(stick ? [...pressed, stick.button] : pressed)];
}

/** Turns readings of the gamepads into the buttons newly pressed. The left stick is a d-pad. */
export function createPressReader(onRelease?: (button: number) => void) {
  let held = new Map<number, number[]>();
  return function presses(pads: readonly Pad[]): number[] {
    const before = held;
    held = new Map(pads.map((pad) => [pad.index, heldOn(pad, before.get(pad.index) ?? [])]));
    for (const [pad, buttons] of before) {
      for (const button of buttons) if (!held.get(pad)?.includes(button)) onRelease?.(button);
    }
    return [...held].flatMap(([pad, buttons]) =>
      buttons.filter((button) => !before.get(pad)?.includes(button)),
    );
  };
}
