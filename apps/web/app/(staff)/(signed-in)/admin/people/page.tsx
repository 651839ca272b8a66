import { PeopleScreen } from "@/features/people/people-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("people.title"));

export default function PeoplePage() {
  return <PeopleScreen />;
}
