import Link from "next/link";
import { useSubject } from "./results-context";

export function PlaySessionLink({ mark }: { mark: { playSessionId: string; startedAt: string } }) {
  const { when, pathTo } = useSubject();
  return (
    <Link
      href={pathTo(mark)}
      prefetch={false}
      className="block w-fit rounded-sm font-semibold text-primary underline underline-offset-2"
    >
      {when.moment(mark.startedAt)}
    </Link>
  );
}
