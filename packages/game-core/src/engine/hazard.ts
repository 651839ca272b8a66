/** How an activity could hurt its player. Dizziness counts under "fall", to which it leads. */
export type Hazard = "fall";

/**
 * Whether a concern that arose in one activity holds another. It holds its own activity, and every
 * other with the same hazard, since what made one unsafe makes its neighbour unsafe too.
 */
export const holdRule =
  (hazardOf: (activity: string) => Hazard | null) => (aroseIn: string, activity: string) =>
    aroseIn === activity ||
    (hazardOf(aroseIn) !== null && hazardOf(aroseIn) === hazardOf(activity));
