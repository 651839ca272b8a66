import { useToast } from "@playpath/ui";
import { useTranslations } from "next-intl";

/** A page served over plain HTTP, as on a clinic's own network, has no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export function useCopy() {
  const t = useTranslations("notes");
  const toast = useToast();
  return async (text: string) => {
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (written || copyByCommand(text)) toast({ message: t("copied") });
    else toast({ tone: "danger", message: t("copyFailed") });
  };
}
