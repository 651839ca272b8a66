import { ReviseScreen } from "@/features/programs/editor-screens";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("programs.plan.editTitle"));

export default async function RevisePage({
  params,
}: {
  params: Promise<{ learnerId: string; assignmentId: string }>;
}) {
  return <ReviseScreen {...(await params)} />;
}
