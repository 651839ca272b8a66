import { afterEach, expect, test, vi } from "vitest";
import { openCamera } from "./camera";

const stream = {};
const failure = (name: string) => new DOMException("", name);

function browser() {
  const getUserMedia = vi.fn().mockResolvedValue(stream);
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("OffscreenCanvas", class {});
  vi.stubGlobal("navigator", { mediaDevices: { getUserMedia } });
  return getUserMedia;
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["NotAllowedError", "refused"],
  ["NotFoundError", "missing"],
  ["NotReadableError", "busy"],
  ["AbortError", "busy"],
  ["NotSupportedError", "unsupported"],
])("%s means %s", async (name, problem) => {
  browser().mockRejectedValue(failure(name));
  expect(await openCamera()).toEqual({ ok: false, problem });
});

test("a page without HTTPS is told so, rather than that it has no camera", async () => {
  vi.stubGlobal("isSecureContext", false);
  vi.stubGlobal("navigator", {});
  expect(await openCamera()).toEqual({ ok: false, problem: "insecure" });
});

test("another camera stands in for one that has gone", async () => {
  browser().mockRejectedValueOnce({ name: "OverconstrainedError" });
  expect(await openCamera("gone")).toEqual({ ok: true, value: stream });
});

test("no camera stands in for one that is busy", async () => {
  browser().mockRejectedValueOnce(failure("NotReadableError"));
  expect(await openCamera("held")).toEqual({ ok: false, problem: "busy" });
});
