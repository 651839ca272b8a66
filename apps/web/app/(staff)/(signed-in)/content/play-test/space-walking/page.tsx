import { PlayTestScreen } from "@/activities/space-walking/play-test/play-test-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("playTest.title"));

export default function PlayTestPage() {
  return <PlayTestScreen />;
}
