import { LiveScreen } from "@/features/live/live-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("live.title"));

export default function LivePage() {
  return <LiveScreen />;
}
