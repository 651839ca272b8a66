import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";

/** Leaves the page of a learner who is no longer this clinician's, without asking for it again. */
export function useReturnToCaseload() {
  const router = useRouter();
  const queries = useQueryClient();
  return () => {
    queries.removeQueries({ type: "inactive" });
    queries.invalidateQueries({ refetchType: "none" });
    router.replace("/learners");
  };
}
