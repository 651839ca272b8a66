import { reportOn, type SpaceWalking } from "@playpath/game-core/space-walking";
import { Undo2 } from "lucide-react";
import { Emblem, Message } from "@/shared/play/message";
import type { EndingProps } from "@/shared/play/playable";
import { SetUpPicture } from "../art/set-up-pictures";
import { Rest } from "./rest";
import { RoundReport } from "./round-report";
import { useWalkStrings } from "./strings";

export function WalkEnding(props: EndingProps<SpaceWalking>) {
  const { summary, header, home, footer, reportFall } = props;
  const t = useWalkStrings();
  if (summary.concern) {
    return (
      <Rest settings={header.settings} way={home}>
        {footer}
        {summary.concern !== "fall" && reportFall}
      </Rest>
    );
  }
  if (summary.reportOnly) {
    return (
      <Message emblem={<Emblem icon={Undo2} />} title={t("space.withdraw.done")} footer={footer}>
        {home}
      </Message>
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
        {reportFall}
      </Message>
    );
  }

  const report = reportOn(summary, header);
  function note(): string | null {
    const { verdict, promotedTo } = report;
    if (header.justTrying) return t("ready.just_trying.help");
    if (summary.inputs.includes("keys")) return t("space.keys.note");
    if (summary.inputs.includes("pad")) return t("space.pad.note");
    if (verdict === "unrated") return t("space.report.unrated");
    const { threshold, level = 0, ceiling = 0 } = summary.plan ?? {};
    if (!threshold || level >= ceiling || promotedTo !== null) return null;
    if (verdict === "met") return t("space.report.met");
    return t("space.report.target", { steps: threshold });
  }
  return (
    <RoundReport report={report} note={note()} neutral={summary.assessment === true}>
      <div className="flex flex-wrap justify-center gap-6">
        {home}
        {reportFall}
      </div>
      {footer}
    </RoundReport>
  );
}
