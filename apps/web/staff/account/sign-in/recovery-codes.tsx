import { Button } from "@playpath/ui";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";

export function RecoveryCodes({ codes }: { codes: readonly string[] }) {
  const t = useTranslations("account.recovery");
  function download() {
    const link = document.createElement("a");
    link.href = `data:text/plain,${encodeURIComponent(`${codes.join("\r\n")}\r\n`)}`;
    link.download = "playpath-recovery-codes.txt";
    link.click();
  }
  return (
    <>
      <ul
        aria-label={t("label")}
        dir="ltr"
        className="grid grid-cols-2 gap-2 rounded-base bg-sunken p-4 text-center font-mono font-semibold"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button icon={Download} onPress={download} className="mt-4 w-full" autoFocus>
        {t("download")}
      </Button>
    </>
  );
}
