import { Button, useToast } from "@playpath/ui";
import { Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useRef } from "react";
import { copyFrom } from "@/shared/forms/copy-from";

export function LinkAddress({ url }: { url: string }) {
  const t = useTranslations("links");
  const toast = useToast();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    const copied = input.current !== null && (await copyFrom(input.current));
    toast(copied ? { message: t("copied") } : { tone: "danger", message: t("copyFailed") });
  }

  return (
    <div>
      <label htmlFor={id} className="font-semibold text-sm">
        {t("address")}
      </label>
      <div className="mt-1 flex gap-2">
        <input
          id={id}
          ref={input}
          value={url}
          readOnly
          dir="ltr"
          onFocus={(event) => event.target.select()}
          className="h-11 w-0 flex-1 truncate rounded-base border bg-paper px-3"
        />
        <Button icon={Copy} onPress={copy}>
          {t("copy")}
        </Button>
      </div>
    </div>
  );
}
