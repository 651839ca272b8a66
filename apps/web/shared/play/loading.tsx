import { LoaderCircle } from "lucide-react";
import { useStrings } from "@/shared/speech/strings";

export function Loading() {
  const t = useStrings();
  return (
    <main className="grid min-h-dvh place-items-center text-muted">
      <p role="status" className="flex items-center gap-3 text-xl">
        <LoaderCircle className="animate-spin" />
        {t("app.loading")}
      </p>
    </main>
  );
}
