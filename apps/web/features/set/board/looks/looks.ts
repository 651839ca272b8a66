export type CardBack = "classic" | "waves" | "lattice" | "honeycomb" | "sunburst" | "stars";
export type Table = "felt" | "slate" | "walnut" | "ocean" | "wine" | "midnight";
