import { expect, test } from "vitest";
import { sortExposures } from "./exposures";

test("only first exposures in play that counts are evidence, and none is dropped", () => {
  const evidence = { assetKey: "a", counted: true, firstExposure: true };
  const repeat = { assetKey: "a", counted: true, firstExposure: false };
  const spent = { assetKey: "b", counted: false, firstExposure: true };
  const tried = { assetKey: "b", counted: false, firstExposure: false };
  expect(sortExposures([evidence, repeat, spent, tried])).toEqual({
    first: [evidence],
    repeats: [repeat],
    notCounted: [tried, spent],
  });
});
