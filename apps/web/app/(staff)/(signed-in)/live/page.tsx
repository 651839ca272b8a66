import { LiveScreen } from "@/staff/live/live-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("live.title"));

export default function LivePage() {
  return <LiveScreen />;
}
