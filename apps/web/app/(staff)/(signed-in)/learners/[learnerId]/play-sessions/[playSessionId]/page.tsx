import { PlaySessionScreen } from "@/staff/outcomes/history/play-session-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("history.playSession.title"));

export default async function PlaySessionPage(props: {
  params: Promise<{ learnerId: string; playSessionId: string }>;
}) {
  return <PlaySessionScreen {...(await props.params)} />;
}
