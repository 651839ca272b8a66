import { PeopleScreen } from "@/staff/admin/people/people-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("people.title"));

export default function PeoplePage() {
  return <PeopleScreen />;
}
