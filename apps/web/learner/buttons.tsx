import { ArrowLeft, House, RotateCw, Square } from "lucide-react";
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

export function Back(props: Pick<ActionProps, "onActivate" | "shape">) {
  const t = useStrings();
  return (
    <Action icon={ArrowLeft} {...props}>
      {t("app.back")}
    </Action>
  );
}

export function GoHome(props: Pick<ActionProps, "onActivate">) {
  const t = useStrings();
  return (
    <Action icon={House} tone="primary" shape="wide" className="min-w-64" {...props}>
      {t("app.home")}
    </Action>
  );
}

export function Stop(props: Pick<ActionProps, "onActivate" | "shape" | "style">) {
  const t = useStrings();
  return (
    <Action icon={Square} urgent {...props}>
      {t("game.stop")}
    </Action>
  );
}
