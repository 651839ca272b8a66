import { ReplayScreen } from "@/staff/outcomes/replay/replay-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("replay.title"));

export default async function ReplayPage(props: {
  params: Promise<{ learnerId: string; playSessionId: string }>;
}) {
  return <ReplayScreen {...(await props.params)} />;
}
