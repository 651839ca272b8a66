import { pageTitle } from "@/features/shell/page-title";
import { PlayTestScreen } from "@/features/space-walking/play-test/play-test-screen";

export const generateMetadata = pageTitle((t) => t("playTest.title"));

export default function PlayTestPage() {
  return <PlayTestScreen />;
}
