import { GroupScreen } from "@/staff/live/groups/group-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("groups.title"));

export default async function GroupPage(page: { params: Promise<{ roomId: string }> }) {
  return <GroupScreen {...(await page.params)} />;
}
