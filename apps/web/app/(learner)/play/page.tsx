import { Shell } from "@/learner/screens/shell";

/** The build fails if this page ever comes to depend on who asks for it. */
export const dynamic = "error";

export default function PlayPage() {
  return <Shell />;
}
