import { expect, test } from "vitest";
import { encodeWav, SAMPLE_RATE, tidySpeech } from "./wav";

test("a clip keeps its words and a short margin, at an even loudness", () => {
  const clip = new Float32Array(5 * SAMPLE_RATE).fill(0.001);
  clip.fill(-0.2, 2 * SAMPLE_RATE, 3 * SAMPLE_RATE);
  const tidied = tidySpeech(clip);
  expect(tidied.length / SAMPLE_RATE).toBeCloseTo(1.3);
  expect(tidied[SAMPLE_RATE / 2]).toBeCloseTo(-0.9);
  expect(tidySpeech(new Float32Array(100).fill(0.001))).toBeNull();
});

test("samples are written as a WAV file", () => {
  expect(Buffer.from(encodeWav(Float32Array.of(1, -1))).toString("hex")).toBe(
    "524946462800000057415645666d74201000000001000100c05d000080bb00000200100064617461" +
      "04000000ff7f0180",
  );
});
