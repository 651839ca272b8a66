import { useRef, useState } from "react";
import { idsOf, type Listed } from "./view";

/** Who is ticked. It outlasts the filters, so that a class can be gathered by several searches. */
export function useSelection(all: readonly Listed[], shown: readonly Listed[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string>(null);
  const learners = all.filter(({ id }) => ids.has(id));

  const set = (some: readonly string[], ticked: boolean) =>
    setIds(
      (before) =>
        new Set(ticked ? [...before, ...some] : [...before].filter((id) => !some.includes(id))),
    );

  return {
    learners,
    hidden: learners.length - shown.filter(({ id }) => ids.has(id)).length,
    has: (id: string) => ids.has(id),
    set,
    /** With `extend`, also every row between this one and the last that was ticked. */
    tick(id: string, ticked: boolean, extend: boolean) {
      const order = idsOf(shown);
      const to = order.indexOf(id);
      const from = extend && anchor.current ? order.indexOf(anchor.current) : -1;
      set(from < 0 ? [id] : order.slice(Math.min(from, to), Math.max(from, to) + 1), ticked);
      anchor.current = id;
    },
    clear: () => setIds(new Set()),
  };
}

export type Selection = ReturnType<typeof useSelection>;
