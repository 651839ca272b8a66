import type { PackExportInput } from "@playpath/clinic/inputs";
import { Button } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ComponentProps } from "react";
import { saveFile } from "@/shared/api/save-file";
import { RouteRefusal } from "@/shared/api/send-file";
import { useFailureToast } from "@/shared/staff-pages/failure";

/** Fetched, not linked to: a browser would save a refusal as a file, or hide its cause. */
async function downloadPack(input: PackExportInput): Promise<void> {
  const response = await fetch(`/api/packs/export?${new URLSearchParams(input)}`);
  if (!response.ok) throw new RouteRefusal((await response.json()).message);
  const name = /filename="(.+?)"/.exec(response.headers.get("content-disposition") ?? "")?.[1];
  saveFile(await response.blob(), name);
}

/** Saves one concept or language, or all of them, as a pack. */
export function ExportButton({
  of,
  ...button
}: { of: PackExportInput } & ComponentProps<typeof Button>) {
  const download = useMutation({ mutationFn: () => downloadPack(of), onError: useFailureToast() });
  return (
    <Button
      {...button}
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.mutate()}
    />
  );
}
