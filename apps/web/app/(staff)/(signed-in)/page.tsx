import { pageTitle } from "@/staff/shell/page-title";
import { TodayScreen } from "@/staff/today/today-screen";

export const generateMetadata = pageTitle((t) => t("today.title"));

export default function TodayPage() {
  return <TodayScreen />;
}
