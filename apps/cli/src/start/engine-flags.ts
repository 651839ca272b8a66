import { setFlagsFromString } from "node:v8";

/** On a large machine V8 lets garbage grow to three times the live heap before it collects. */
export const collectSooner = () => setFlagsFromString("--heap-growing-percent=30");

/**
 * Prisma compiles queries in WebAssembly and keeps the plans, so optimising that code costs 50 MB
 * and seconds of work for no gain. Not for a process that runs the embedded database.
 */
export function leaveWasmUnoptimised(): void {
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
}
