import { useListener } from "@/shared/browser/effects";
import { availableControls } from "./controls";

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
export function moveFocus(arrow: string): boolean {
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
