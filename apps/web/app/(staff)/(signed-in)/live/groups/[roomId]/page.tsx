import { GroupScreen } from "@/features/groups/lead/group-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("groups.title"));

export default async function GroupPage(page: { params: Promise<{ roomId: string }> }) {
  return <GroupScreen {...(await page.params)} />;
}
