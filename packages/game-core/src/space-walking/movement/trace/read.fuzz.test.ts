import { expect, it } from "vitest";
import { damagedText, fuzz } from "../../../fuzzing";
import { readTrace } from "./read";

const TRACE = "t_ms,x_mm,z_mm,yaw_deg,pitch_deg\n0,-12,1938,1.5,-5\n33,,,,\n67,14,2001,0,7.2\n";

it.each([
  ["commas", TRACE],
  ["semicolons", TRACE.replaceAll(",", ";").replaceAll(".", ",")],
])("a damaged trace with %s gives finite samples in order, or a line and a cause", (_name, sound) =>
  fuzz(damagedText(sound), 400, (text) => {
    const trace = readTrace(text);
    if (!trace.ok) {
      expect(trace.problem.line).toBeGreaterThanOrEqual(1);
      expect(trace.problem.line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      expect(trace.problem.cause).toMatch(/^.{10,300}$/s);
      return;
    }
    const times = trace.value.map(({ tMs }) => tMs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const numbers = trace.value.flatMap(({ tMs, pose }) => [tMs, ...Object.values(pose ?? {})]);
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  }),
);
