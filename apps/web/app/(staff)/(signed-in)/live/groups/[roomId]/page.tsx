import { GroupScreen } from "@/staff/live/groups/group-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("groups.title"));
export default pageOf(GroupScreen);
