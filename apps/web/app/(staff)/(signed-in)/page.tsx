import { pageTitle } from "@/features/shell/page-title";
import { TodayScreen } from "@/features/today/today-screen";

export const generateMetadata = pageTitle((t) => t("today.title"));

export default function TodayPage() {
  return <TodayScreen />;
}
