import { ContentScreen } from "@/staff/content/library/content-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("content.title"));

export default function ContentPage() {
  return <ContentScreen />;
}
