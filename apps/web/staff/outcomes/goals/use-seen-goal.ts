import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { failureCode } from "@/shared/staff-pages/failure";
import { asSeen, type Goal } from "./goal";

/**
 * A form saves against the goal as it was when the form opened, whatever has been fetched since.
 * Once the clinician has been told of a colleague's change, saving again is their choice.
 */
export function useSeenGoal(goal: Goal) {
  const client = useQueryClient();
  const { list } = useTRPC().goals;
  const [opened, setOpened] = useState<Goal | null>(goal);
  return {
    seen: asSeen(opened ?? goal),
    async onError(error: unknown) {
      if (failureCode(error) !== "CONFLICT") return;
      await client.invalidateQueries(list.queryFilter());
      setOpened(null);
    },
  };
}
