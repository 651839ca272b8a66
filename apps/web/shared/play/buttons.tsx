import { ArrowLeft, House, RotateCw, Square } from "lucide-react";
import { Action, type ActionProps } from "@/shared/access/action";
import { useStrings } from "@/shared/speech/strings";

type ButtonProps = Omit<ActionProps, "icon" | "children">;

export function TryAgain(props: ButtonProps) {
  const t = useStrings();
  return (
    <Action icon={RotateCw} shape="wide" {...props}>
      {t("app.try_again")}
    </Action>
  );
}

export function Back(props: ButtonProps) {
  const t = useStrings();
  return (
    <Action icon={ArrowLeft} {...props}>
      {t("app.back")}
    </Action>
  );
}

export function GoHome(props: ButtonProps) {
  const t = useStrings();
  return (
    <Action icon={House} tone="primary" shape="wide" className="min-w-64" {...props}>
      {t("app.home")}
    </Action>
  );
}

export function Stop(props: ButtonProps) {
  const t = useStrings();
  return (
    <Action icon={Square} urgent {...props}>
      {t("game.stop")}
    </Action>
  );
}
