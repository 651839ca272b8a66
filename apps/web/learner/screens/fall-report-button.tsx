import type { Strings } from "@playpath/game-core";
import { TriangleAlert } from "lucide-react";
import { loadActivity } from "@/activities/playables";
import { type Agenda, assignmentForFalls } from "@/learner/program/agenda";
import type { Beginning } from "@/learner/session/begin";
import { useWhenReachable } from "@/learner/use-when-reachable";
import { Action } from "@/shared/access/action";
import type { AccessMode } from "@/shared/access/controls";
import { useLocale } from "@/shared/speech/strings";

interface FallReportButtonProps {
  agenda: Agenda | null | undefined;
  onBegin(beginning: Beginning): void;
}

/**
 * Reports a fall outside any game. The report is a play session of its own that counts toward
 * nothing, so it is saved, sent and held like any other. It asks for none of what a game needs: no
 * connection, content or allowance.
 */
export function FallReportButton({ agenda, onBegin }: FallReportButtonProps) {
  const { language, strings } = useLocale();
  const assignment = agenda && assignmentForFalls(agenda);
  const { value: playable } = useWhenReachable(assignment?.activity ?? "", async () =>
    assignment ? loadActivity(assignment) : null,
  );
  if (!assignment || !playable) return null;

  const words = { ...playable.strings, ...agenda?.program.standIns, ...strings };
  const report = (mode: AccessMode) =>
    onBegin({
      mode,
      company: "supporter",
      justTrying: true,
      reportOnly: true,
      prepared: {
        assignment,
        playable,
        held: false,
        locale: { language, strings: words },
        content: null,
        manifest: [],
        pictures: new Map(),
        ownBoard: undefined,
        progress: assignment.progress,
        preparedAt: Date.now(),
      },
    });
  return (
    <Action
      supporter
      data-direct-touch
      data-text-scale={100}
      icon={TriangleAlert}
      onActivate={report}
    >
      {(words as Strings)["space.incident.open"]}
    </Action>
  );
}
