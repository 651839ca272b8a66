import Link from "next/link";
import { type Played, useResultsLearner } from "./learner-context";

export function PlaySessionLink({ mark }: { mark: Played }) {
  const { when, pathTo } = useResultsLearner();
  return (
    <Link
      href={pathTo(mark)}
      prefetch={false}
      className="block w-fit rounded-sm font-semibold text-primary underline underline-offset-2"
    >
      {when.moment(mark)}
    </Link>
  );
}
