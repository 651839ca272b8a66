import { damagedText, fuzz } from "@playpath/game-core/fuzzing";
import { expect, it } from "vitest";
import { isRefusal } from "../../base/refusal";
import { readTrace } from "./read-trace";

const TRACE = "t_ms,x_mm,z_mm,yaw_deg,pitch_deg\n0,-12,1938,1.5,-5\n33,,,,\n67,14,2001,0,7.2\n";

it.each([
  ["commas", TRACE],
  ["semicolons", TRACE.replaceAll(",", ";").replaceAll(".", ",")],
])("a damaged trace with %s gives finite samples in order, or a cause", (_name, sound) =>
  fuzz(damagedText(sound), 400, async (text) => {
    const trace = await readTrace(Buffer.from(text)).catch((error) => error);
    if (isRefusal(trace)) {
      const [, line = 1] = /^line (\d+):/.exec(trace.message) ?? [];
      expect(Number(line)).toBeGreaterThanOrEqual(1);
      expect(Number(line)).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      expect(trace.message).toMatch(/^.{10,300}$/s);
      return;
    }
    const times = trace.map(({ tMs }) => tMs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const numbers = trace.flatMap(({ tMs, pose }) => [tMs, ...Object.values(pose ?? {})]);
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  }),
);
