import { RotateCw } from "lucide-react";
import { Action, type ActionProps } from "@/shared/access/action";
import { useStrings } from "@/shared/speech/strings";

export function TryAgain(props: Pick<ActionProps, "onActivate" | "tone">) {
  const t = useStrings();
  return (
    <Action icon={RotateCw} shape="wide" {...props}>
      {t("app.try_again")}
    </Action>
  );
}
