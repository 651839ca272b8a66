import { Button, Disclosure, Notice, useToast } from "@playpath/ui";
import { Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { create } from "qrcode";
import { type ReactNode, useId, useMemo, useRef } from "react";
import { copyFrom } from "@/shared/forms/copy-from";
import type { Reach } from "./address";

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

const code = (command: ReactNode) => (
  <code dir="ltr" className="inline-block select-all rounded-sm bg-card px-1.5 text-[0.8125rem]">
    {command}
  </code>
);

export function ReachWarning({ reach, className }: { reach: Reach; className?: string }) {
  const t = useTranslations("links.reach");
  if (reach === "other_devices") return null;
  return (
    <Notice tone="attention" title={t(`${reach}.title`)} className={className}>
      <p>{t(`${reach}.cause`)}</p>
      <Disclosure title={t("how")} className="-mb-2">
        <ol className="flex list-decimal flex-col gap-1 ps-5 pb-2">
          <li>{t.rich(`${reach}.first`, { code })}</li>
          <li>{t.rich(`${reach}.second`, { code })}</li>
        </ol>
      </Disclosure>
    </Notice>
  );
}

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

interface QrCodeProps {
  text: string;
  label: string;
  className?: string;
}

export function QrCode({ text, label, className }: QrCodeProps) {
  const { side, path } = useMemo(() => {
    const { size, data } = create(text).modules;
    const squares = Array.from(data, (dark, index) =>
      dark
        ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
        : "",
    );
    return { side: size + 2 * QUIET_ZONE, path: squares.join("") };
  }, [text]);

  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={side} height={side} className="fill-card" />
      <path d={path} className="fill-ink" />
    </svg>
  );
}
