import { ReviseScreen } from "@/staff/programs/assignments/editor-screens";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("programs.plan.editTitle"));

export default async function RevisePage({
  params,
}: {
  params: Promise<{ learnerId: string; assignmentId: string }>;
}) {
  return <ReviseScreen {...(await params)} />;
}
