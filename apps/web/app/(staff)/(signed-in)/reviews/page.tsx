import { DISCIPLINES } from "@playpath/clinic/inputs";
import { ReviewsScreen } from "@/staff/content/reviews/reviews-screen";
import { type Address, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("reviews.title"));

export default async function ReviewsPage({ searchParams }: Address<"discipline">) {
  const { discipline } = await searchParams;
  return <ReviewsScreen discipline={DISCIPLINES.find((known) => known === discipline)} />;
}
