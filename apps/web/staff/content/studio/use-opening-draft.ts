import { useRouter } from "next/navigation";
import { draftPath } from "./paths";

/** The options of a mutation that starts a draft, and then opens it. */
export function useOpeningDraft() {
  const router = useRouter();
  return { onSuccess: ({ draftId }: { draftId: string }) => router.push(draftPath(draftId)) };
}
