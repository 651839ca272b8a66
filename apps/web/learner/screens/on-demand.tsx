import type { ComponentType } from "react";
import { useLoaded } from "@/learner/use-loaded";
import { Loading } from "@/shared/play/loading";
import { ProblemMessage } from "@/shared/play/message";
import { Back, TryAgain } from "./try-again";

/** A screen that most visits never see, and so is left out of the page's own script. */
export const onDemand = <Props extends { onLeave?: () => void }>(
  load: () => Promise<ComponentType<Props>>,
) =>
  function OnDemand(props: Props) {
    const { value: Screen, problem } = useLoaded("screen", load);
    if (Screen) return <Screen {...props} />;
    if (!problem) return <Loading />;
    return (
      <ProblemMessage problem="unreachable">
        <TryAgain onActivate={() => location.reload()} />
        {props.onLeave && <Back shape="wide" onActivate={props.onLeave} />}
      </ProblemMessage>
    );
  };
