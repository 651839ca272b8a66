import { Cloud, CloudAlert, CloudCheck, CloudOff, CloudUpload } from "lucide-react";
import { useTranslations } from "next-intl";
import { Notice } from "./notice";
import type { CloudStatus } from "./sync";

const LOOKS = {
  unused: { icon: Cloud, tone: "plain" },
  saving: { icon: CloudUpload, tone: "plain" },
  saved: { icon: CloudCheck, tone: "good" },
  unreachable: { icon: CloudOff, tone: "attention" },
  no_space: { icon: CloudAlert, tone: "attention" },
} as const;

export function SaveNotice({ status: { state, problems } }: { status: CloudStatus }) {
  const t = useTranslations("club.cloud.state");
  const [problem] = problems;
  return state === "saved" && problem ? (
    <Notice icon={CloudAlert} tone="attention">
      {t("refused", { count: problems.length, problem })}
    </Notice>
  ) : (
    <Notice {...LOOKS[state]}>{t(state)}</Notice>
  );
}
