import { afterAll, vi } from "vitest";

// Test files share a process, so none may leave its stand-ins to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
