import { SuperviseScreen } from "@/staff/live/supervise/supervise-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("live.title"));

export default async function SupervisePage(page: { params: Promise<{ learnerId: string }> }) {
  return <SuperviseScreen {...(await page.params)} />;
}
