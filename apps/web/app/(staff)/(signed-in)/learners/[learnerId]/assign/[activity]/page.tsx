import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { notFound } from "next/navigation";
import { AssignScreen } from "@/staff/programs/assignments/editor-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("programs.plan.newTitle"));

export default async function AssignPage({
  params,
}: {
  params: Promise<{ learnerId: string; activity: string }>;
}) {
  const { learnerId, activity: asked } = await params;
  const activity = ACTIVITY_KEYS.find((key) => key === asked) ?? notFound();
  return <AssignScreen learnerId={learnerId} activity={activity} />;
}
