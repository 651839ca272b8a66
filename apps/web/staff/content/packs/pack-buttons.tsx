import type { PackExportInput } from "@playpath/clinic/inputs";
import { Button } from "@playpath/ui";
import { Download, Package } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { PackDialog } from "./pack-dialog";
import { usePackExport } from "./use-pack-export";

export function PacksButton() {
  const t = useTranslations("packs");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Package} onPress={() => setOpen(true)}>
        {t("open")}
      </Button>
      {isOpen && <PackDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function ExportPackButton({ of, name }: { of: PackExportInput; name: string }) {
  const t = useTranslations("packs");
  const download = usePackExport();
  return (
    <Button
      size="small"
      variant="plain"
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.mutate(of)}
    >
      {t(of.releases === "newest" ? "exportInReview" : "export")}
      <span className="sr-only"> {name}</span>
    </Button>
  );
}
