import { PrivacyScreen } from "@/staff/admin/privacy/retention/privacy-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("privacy.title"));

export default function PrivacyPage() {
  return <PrivacyScreen />;
}
