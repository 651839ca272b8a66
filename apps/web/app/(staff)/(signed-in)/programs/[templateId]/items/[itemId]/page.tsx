import { ItemScreen } from "@/staff/programs/templates/item-screens";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("templates.editItem"));
export default pageOf(ItemScreen);
