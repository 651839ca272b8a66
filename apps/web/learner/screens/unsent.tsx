import { Check, CloudUpload } from "lucide-react";
import { countUnsent } from "@/learner/recording/outbox";
import type { Store } from "@/learner/storage/store";
import { useLoaded } from "@/shared/play/use-loaded";
import { useStrings } from "@/shared/speech/strings";

export const useUnsent = (store: Store, learnerId: string) =>
  useLoaded(learnerId, () => countUnsent(store, learnerId), store).value;

/** For the supporter. `confirm` also says so when nothing is waiting. */
export function Unsent({ count, confirm = false }: { count?: number; confirm?: boolean }) {
  const t = useStrings();
  const Icon = count ? CloudUpload : Check;
  return (
    <p role="status" className="flex min-h-6 items-center justify-center gap-2 text-muted">
      {count !== undefined && (count > 0 || confirm) && (
        <>
          <Icon size={18} className="shrink-0" />
          {t(count ? "outbox.unsent" : "outbox.sent", { count })}
        </>
      )}
    </p>
  );
}
