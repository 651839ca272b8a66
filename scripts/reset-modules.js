import { vi } from "vitest";

// A browser's modules keep state, so each test file loads ours anew. Libraries stay loaded.
vi.resetModules();
