import { useRef, useState } from "react";
import { idsOf } from "@/shared/learners/learner";
import type { Listed } from "./view";

/** Who is ticked. It outlasts the filters, so that a class can be gathered by several searches. */
export function useSelection(shown: readonly Listed[]) {
  const [ticks, setTicks] = useState<ReadonlyMap<string, Listed>>(new Map());
  const anchor = useRef<string>(null);
  const inView = new Map(shown.map((learner) => [learner.id, learner]));

  const set = (some: readonly Listed[], ticked: boolean) =>
    setTicks((before) => {
      const after = new Map(before);
      for (const learner of some) {
        if (ticked) after.set(learner.id, learner);
        else after.delete(learner.id);
      }
      return after;
    });

  return {
    learners: [...ticks].map(([id, asTicked]) => inView.get(id) ?? asTicked),
    hidden: [...ticks.keys()].filter((id) => !inView.has(id)).length,
    has: (id: string) => ticks.has(id),
    set,
    /** With `extend`, also every row between this one and the last that was ticked. */
    tick(id: string, ticked: boolean, extend: boolean) {
      const order = idsOf(shown);
      const to = order.indexOf(id);
      const last = extend && anchor.current ? order.indexOf(anchor.current) : -1;
      const from = last < 0 ? to : last;
      set(shown.slice(Math.min(from, to), Math.max(from, to) + 1), ticked);
      anchor.current = id;
    },
    clear: () => setTicks(new Map()),
  };
}

export type Selection = ReturnType<typeof useSelection>;
