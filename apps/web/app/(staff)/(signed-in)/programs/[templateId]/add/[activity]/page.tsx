import { NewItemScreen } from "@/staff/programs/templates/item-screens";
import { activityPageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("templates.addSubmit"));
export default activityPageOf(NewItemScreen);
