import { Share, SquarePlus } from "lucide-react";
import { countUnsent } from "@/learner/recording/outbox";
import { listLearners } from "@/learner/storage/learners";
import type { Store } from "@/learner/storage/store";
import { useLoaded } from "@/shared/play/use-loaded";
import { useStrings } from "@/shared/speech/strings";
import { carriesAll } from "./install";

/** What must happen first, since the app gets nothing of Safari's but the manifest's links. */
async function obstacleIn(store: Store) {
  const learners = await listLearners(store);
  const unsent = await Promise.all(learners.map(({ id }) => countUnsent(store, id)));
  if (unsent.some(Boolean)) return "install.unsent";
  return carriesAll(learners) ? null : "install.reload";
}

/**
 * For the supporter. It holds no control, so no switch or dwell comes to it.
 * @lazy
 */
export function InstallGuide({ store }: { store: Store }) {
  const t = useStrings();
  const { value: obstacle } = useLoaded("obstacle", () => obstacleIn(store), store);
  if (obstacle === undefined) return null;
  const icon = "ms-2 inline align-text-bottom text-primary";
  return (
    <details className="mx-auto mt-3 mb-2 max-w-2xl rounded-base bg-attention-soft px-4">
      <summary className="cursor-pointer py-3 font-semibold text-attention">
        {t("install.title")}
      </summary>
      <div className="flex flex-col gap-3 pb-4">
        <p>{t("install.why")}</p>
        {obstacle ? (
          <p className="font-semibold">{t(obstacle)}</p>
        ) : (
          <ol className="flex list-decimal flex-col gap-2 ps-6">
            <li>
              {t("install.share")}
              <Share size={20} className={icon} />
            </li>
            <li>
              {t("install.add")}
              <SquarePlus size={20} className={icon} />
            </li>
            <li>{t("install.open")}</li>
          </ol>
        )}
      </div>
    </details>
  );
}
