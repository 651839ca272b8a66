import { PreviewScreen } from "@/learner/preview/preview-screen";

/** It holds nothing of its own: the staff page that frames it hands it what to show. */
export const dynamic = "error";

export default function PreviewPage() {
  return <PreviewScreen />;
}
