import { DISCIPLINES, NEEDED_SIGN_OFFS } from "@playpath/clinic/inputs";
import { notFound, redirect } from "next/navigation";
import { queuePath, subjectsIn } from "@/staff/content/paths";
import { ReviewScreen } from "@/staff/content/reviews/review-screen";
import { type Address, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("reviews.review.title"));

export default async function ReviewPage({
  params,
  searchParams,
}: Address<"items", string | string[]>) {
  const asked = (await params).discipline;
  const discipline = DISCIPLINES.find((known) => known === asked) ?? notFound();
  const items = String((await searchParams).items);
  const subjects = subjectsIn(items).filter(({ kind }) =>
    NEEDED_SIGN_OFFS[kind].includes(discipline),
  );
  if (subjects.length === 0) redirect(queuePath(discipline));
  return <ReviewScreen key={items} discipline={discipline} subjects={subjects} />;
}
