import { SetupScreen } from "@/features/setup/setup-screen";
import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";

export const generateMetadata = pageTitle((t) => t("setup.title"));

export default async function SetupPage() {
  await requireStanding("needs_setup");
  return <SetupScreen />;
}
