import { beforeEach, expect, it, vi } from "vitest";
import { fetchOnce, REQUEST_KEY_HEADER } from "./request-keys";

vi.useFakeTimers();
let path = "";
beforeEach(() => {
  path = `/api/trpc/${crypto.randomUUID()}`;
});

/** The key that a press is sent with. Without a `status`, its answer is lost. */
async function press(body, status, { after = 5_000, to = path } = {}) {
  vi.advanceTimersByTime(after);
  const fetch = vi.fn(async () => (status ? new Response("{}", { status }) : Promise.reject()));
  vi.stubGlobal("fetch", fetch);
  await fetchOnce(to, { method: "POST", body }).catch(() => {});
  return new Headers(fetch.mock.calls[0][1].headers).get(REQUEST_KEY_HEADER);
}

it("retries with the same key until there is an answer, whatever the page asks meanwhile", async () => {
  const key = await press("assign");
  expect(await press("", 200, { to: "/api/trpc/signIn.stay" })).toBeNull();
  expect([await press("assign", 502), await press("assign", 200)]).toEqual([key, key]);
  expect(await press("assign", 200)).not.toBe(key);
});

it("gives both halves of a double click one key, however quick the server", async () => {
  const key = await press("add", 200);
  expect(await press("add", 200, { after: 200 })).toBe(key);
});

it("never takes a change back and forth for a retry", async () => {
  const keys = [await press("pause"), await press("resume"), await press("pause")];
  expect(new Set(keys).size).toBe(3);
});

it("starts afresh once the server has said that it cannot give the first answer", async () => {
  expect(await press("add", 409)).not.toBe(await press("add", 200));
});
