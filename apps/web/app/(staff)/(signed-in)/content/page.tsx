import { ContentScreen } from "@/features/content/content-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("content.title"));

export default function ContentPage() {
  return <ContentScreen />;
}
