import type { Exposure } from "./figures";

/** Newest first. Only `first` is evidence of generalisation. */
export function sortExposures(exposures: readonly Exposure[]) {
  const newest = exposures.toReversed();
  return {
    first: newest.filter(({ counted, firstExposure }) => counted && firstExposure),
    repeats: newest.filter(({ counted, firstExposure }) => counted && !firstExposure),
    notCounted: newest.filter(({ counted }) => !counted),
  };
}
