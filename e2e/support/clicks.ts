import type { Locator } from "@playwright/test";

type Step = readonly [type: string, init?: Record<string, string | number>];

const MOUSE: Step[] = [
  ["mousedown", { detail: 1 }],
  ["mouseup", { detail: 1 }],
];
const CLICK: Step = ["click", { detail: 1 }];
const pointer = (init: Step[1]): Step[] => [
  ["pointerdown", init],
  ["pointerup", init],
];

/** How assistive technology clicks, as React Aria's `usePress` and `isVirtualEvent` describe it. */
export const WAYS_TO_CLICK: Record<string, readonly Step[]> = {
  "voice control, with a bare click": [["click", { detail: 0 }]],
  "a gaze browser, with mouse events alone": [...MOUSE, CLICK],
  "JAWS or NVDA in Firefox, with a counted click of no pointer type": [CLICK],
  "TalkBack, with a click whose button is still down": [
    ["click", { detail: 1, buttons: 1, pointerType: "mouse" }],
  ],
  "TalkBack, with a mouse of no pressure": [
    ...pointer({ pointerType: "mouse", pressure: 0, at: "centre" }),
    ...MOUSE,
    CLICK,
  ],
  "VoiceOver, with a pointer of no size in the wrong place": [
    ...pointer({ pointerType: "touch", width: 0, height: 0 }),
    CLICK,
  ],
  "a script's pointer events with no place": [
    ...pointer({ pointerType: "mouse" }),
    ...MOUSE,
    CLICK,
  ],
  "pointer events and then a bare click": [
    ...pointer({ pointerType: "mouse", at: "centre" }),
    ["click", { detail: 0 }],
  ],
  "a long touch, which brings no click": pointer({ pointerType: "touch", at: "centre" }),
};

/** `beforeClick` can let the repeat guard lapse, which would otherwise hide a second choice. */
export async function clickAs(
  control: Locator,
  steps: readonly Step[],
  beforeClick?: () => Promise<void>,
) {
  const element = await control.elementHandle();
  for (const step of steps) {
    if (step[0] === "click") await beforeClick?.();
    await element?.evaluate((target, [type, init]) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const place = init?.at && { clientX: x + width / 2, clientY: y + height / 2 };
      const Kind = type.startsWith("pointer") || init?.pointerType ? PointerEvent : MouseEvent;
      target.dispatchEvent(
        new Kind(type, { bubbles: true, cancelable: true, isPrimary: true, ...init, ...place }),
      );
    }, step);
  }
}
