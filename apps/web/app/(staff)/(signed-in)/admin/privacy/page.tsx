import { PrivacyScreen } from "@/features/privacy/retention/privacy-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("privacy.title"));

export default function PrivacyPage() {
  return <PrivacyScreen />;
}
