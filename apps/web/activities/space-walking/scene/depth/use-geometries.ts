import { useEffect, useMemo } from "react";
import type { BufferGeometry } from "three";

/** Builds geometries once for each `build`, and frees them when they are replaced or unmounted. */
export function useGeometries<Made extends Record<string, BufferGeometry>>(build: () => Made) {
  const made = useMemo(() => build(), [build]);
  useEffect(
    () => () => {
      for (const geometry of Object.values(made)) geometry.dispose();
    },
    [made],
  );
  return made;
}
