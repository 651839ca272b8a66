import { reportOn, type SpaceWalking } from "@playpath/game-core/space-walking";
import type { EndingProps } from "@/features/play/playable";
import { Message } from "@/features/play/screens/message";
import { SetUpPicture } from "../art/set-up-pictures";
import { Rest } from "./rest";
import { RoundReport } from "./round-report";
import { useWalkStrings } from "./strings";

export function WalkEnding({ summary, header, home, footer }: EndingProps<SpaceWalking>) {
  const t = useWalkStrings();
  if (summary.concern) {
    return (
      <Rest settings={header.settings}>
        {footer}
        {home}
      </Rest>
    );
  }
  // Nobody in distress wants stardust.
  if (!summary.begun || summary.stopReason === "distress") {
    return (
      <Message
        emblem={<SetUpPicture scene="sit_and_rest" className="w-56" />}
        title={t("end.stopped.title")}
        body={t("end.stopped.body")}
        footer={footer}
      >
        {home}
      </Message>
    );
  }

  const report = reportOn(summary, header);
  function note(): string | null {
    const { verdict, promotedTo } = report;
    if (header.justTrying) return t("ready.just_trying.help");
    if (summary.inputs.includes("keys")) return t("space.keys.note");
    const { threshold, level = 0, ceiling = 0 } = summary.plan ?? {};
    if (!threshold || level >= ceiling || promotedTo !== null) return null;
    if (verdict === "met") return t("space.report.met");
    return t("space.report.target", { steps: threshold });
  }
  return (
    <RoundReport report={report} note={note()} neutral={summary.assessment === true}>
      {home}
      {footer}
    </RoundReport>
  );
}
