import type { Outputs } from "@/shared/api/trpc";

export type Evidence = Outputs["evidence"]["get"];
export type Series = Evidence["series"][number];
export type Point = Series["points"][number];
export type Calendar = Evidence["calendar"];

export interface EvidenceProps {
  evidence: Evidence;
}

/** The item with the greatest weight. */
export const greatest = <Item>(items: readonly Item[], weightOf: (item: Item) => number) =>
  items.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
