import { afterEach, expect, test, vi } from "vitest";
import { earnWakeLock, keepAwake } from "./wake-lock";

const settled = () => new Promise(setImmediate);

/** Grants as WebKit does: during a gesture, and at any time after it has once done so. */
function webKit() {
  const page = new EventTarget();
  const locks = new Set();
  let inGesture = false;
  let earned = false;
  async function request() {
    earned ||= inGesture;
    if (!earned) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { released: false, release: async () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  }
  vi.stubGlobal("navigator", { wakeLock: { request } });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  async function gesture(type) {
    inGesture = true;
    page.dispatchEvent(new Event(type));
    await settled();
    inGesture = false;
  }
  return { locks, gesture };
}

afterEach(() => vi.unstubAllGlobals());

test.each(["pointerup", "keydown"])("a refused lock is asked for again on %s", async (type) => {
  const { locks, gesture } = webKit();
  const letSleep = keepAwake();
  await settled();
  expect(locks.size).toBe(0);
  await gesture(type);
  await gesture(type);
  expect(locks.size).toBe(1);

  letSleep();
  await gesture(type);
  expect(locks.size).toBe(0);
});

test("a touch before play earns the lock for a learner who makes no gesture", async () => {
  const { locks, gesture } = webKit();
  earnWakeLock();
  await gesture("pointerup");
  expect(locks.size).toBe(0);
  keepAwake();
  await settled();
  expect(locks.size).toBe(1);
});
