import { TemplatesScreen } from "@/staff/programs/templates/template-screens";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("templates.title"));
export default pageOf(TemplatesScreen);
