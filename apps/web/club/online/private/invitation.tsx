import { Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { Panel } from "@/club/frame/page";
import { copyFrom } from "@/shared/forms/copy-from";
import { invitationPath } from "../paths";

export function Invitation({ code }: { code: string }) {
  const t = useTranslations("club.online.private");
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async () => setCopied(link.current !== null && (await copyFrom(link.current)));
  return (
    <Panel className="flex flex-col gap-3 text-center">
      <h2 className="font-bold text-lg">{t("code")}</h2>
      <p
        translate="no"
        className="break-all rounded-base bg-sunken py-4 font-extrabold text-[3em]/none tracking-[0.12em] lg:text-[4em]/none"
      >
        {code}
      </p>
      <input
        ref={link}
        readOnly
        aria-label={t("link")}
        value={location.origin + invitationPath(code)}
        onFocus={({ target }) => target.select()}
        className="h-12 w-full truncate rounded-base border border-line-strong bg-card px-3 text-center"
      />
      <ClubButton icon={Copy} onActivate={copy}>
        {t("copy")}
      </ClubButton>
      <p role="status" className="text-muted">
        {t(copied === null ? "share" : copied ? "copied" : "notCopied")}
      </p>
    </Panel>
  );
}
