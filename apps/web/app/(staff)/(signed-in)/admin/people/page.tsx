import { PeopleScreen } from "@/staff/admin/people/people-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("people.title"));
export default pageOf(PeopleScreen);
