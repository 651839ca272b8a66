import type { Discipline } from "@playpath/clinic/inputs";
import type { Outputs } from "@/shared/api/trpc";

export type Queue = Outputs["reviews"]["queue"];

const URGENCY = ["waiting", "changes_requested", "approved"];

/** One discipline's reviews, with those that wait for a reviewer first. */
export const rowsIn = ({ items }: Queue, discipline: Discipline) =>
  items
    .flatMap(({ reviews, ...item }) =>
      reviews
        .filter((review) => review.discipline === discipline)
        .map((review) => ({ ...item, ...review })),
    )
    .toSorted((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status));

export type Row = ReturnType<typeof rowsIn>[number];
