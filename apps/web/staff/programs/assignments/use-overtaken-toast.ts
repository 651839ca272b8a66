import { useToast } from "@playpath/ui";
import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useChangeWording } from "@/shared/conflicts/use-wording";
import { failureCode, useFailureToast } from "@/shared/staff-pages/failure";

/** An `onError` for a one-press change to an assignment. It says who got there first. */
export function useOvertakenToast() {
  const t = useTranslations("conflicts");
  const toast = useToast();
  const showFailure = useFailureToast();
  const wordChange = useChangeWording();
  const queries = useQueryClient();
  const { programs } = useTRPC();
  const client = useTRPCClient();

  return async (error: unknown, asked: { assignmentId: string; revision: number }) => {
    const { assignmentId, revision: since } = asked;
    if (failureCode(error) !== "CONFLICT") return showFailure(error);
    const latest = await client.programs.changes.query({ assignmentId, since }).catch(() => null);
    await queries.invalidateQueries(programs.get.queryFilter());
    const story = latest?.changes.toReversed().map(wordChange).join(" ") ?? "";
    toast({ tone: "danger", message: t("overtaken", { story }) });
  };
}
