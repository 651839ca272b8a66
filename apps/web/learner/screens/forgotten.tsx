import { Send } from "lucide-react";
import { useRef, useState } from "react";
import type { LearnerProps } from "@/learner/device";
import { handOverPlay } from "@/learner/recording/hand-over";
import { pair } from "@/learner/storage/learners";
import type { PairedLearner } from "@/learner/storage/store";
import { Action } from "@/shared/access/action";
import { kindOf, type ProblemKind } from "@/shared/play/problem";
import { useStrings } from "@/shared/speech/strings";
import { TryAgain } from "./try-again";

interface WaysBackProps extends LearnerProps {
  learners: readonly PairedLearner[];
  unsent: number | undefined;
}

/** For a learner whom the clinic does not know. What is unsent stays here until it does. */
export function WaysBack({ device: { store, api }, learner, learners, unsent }: WaysBackProps) {
  const t = useStrings();
  const isBusy = useRef(false);
  const [failure, setFailure] = useState<ProblemKind | null>(null);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setFailure(null);
    setFailure(await work().then(() => null, kindOf));
    isBusy.current = false;
  }

  const { invitation, pairedAt } = learner;
  // Whoever was added again has a new link, so came to this device later.
  const successors = unsent
    ? learners.filter((one) => !one.revoked && one.pairedAt > pairedAt)
    : [];
  return (
    <>
      <p role="status" className="max-w-xl text-balance font-semibold">
        {unsent ? t("problem.forgotten.kept", { count: unsent }) : null}
      </p>
      <div className="flex flex-wrap justify-center gap-6">
        {successors.map((to) => (
          <Action
            key={to.id}
            icon={Send}
            shape="wide"
            onActivate={() => attempt(() => handOverPlay(store, api, learner, to))}
          >
            {t("problem.forgotten.send_as", { name: t(`avatar.${to.avatar}`) })}
          </Action>
        ))}
        {invitation && <TryAgain onActivate={() => attempt(() => pair(store, api, invitation))} />}
      </div>
      <p role="alert" className="max-w-xl text-balance">
        {failure && `${t(`problem.${failure}.title`)}. ${t(`problem.${failure}.body`)}`}
      </p>
    </>
  );
}
