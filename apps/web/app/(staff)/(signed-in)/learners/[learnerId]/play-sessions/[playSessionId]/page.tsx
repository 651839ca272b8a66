import { PlaySessionScreen } from "@/features/history/play-session-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("history.playSession.title"));

export default async function PlaySessionPage(props: {
  params: Promise<{ learnerId: string; playSessionId: string }>;
}) {
  return <PlaySessionScreen {...(await props.params)} />;
}
