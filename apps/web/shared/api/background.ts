/** Marks a request that a page may have made by itself, so that it does not put off idle sign-out. */
export const BACKGROUND_HEADER = "x-playpath-background";
