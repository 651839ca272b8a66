import type { PackExportInput } from "@playpath/clinic/inputs";
import { useMutation } from "@tanstack/react-query";
import { RouteRefusal } from "@/shared/api/send-file";
import { useFailureToast } from "@/shared/staff-pages/failure";

/** Fetched, not linked to: a browser would save a refusal as a file, or hide its cause. */
export function usePackExport() {
  return useMutation({
    async mutationFn(input: PackExportInput) {
      const response = await fetch(`/api/packs/export?${new URLSearchParams(input)}`);
      if (!response.ok) throw new RouteRefusal((await response.json()).message);
      const download = /filename="(.+?)"/.exec(
        response.headers.get("content-disposition") ?? "",
      )?.[1];
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download }).click();
      // Safari reads the address only after the click has returned.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    onError: useFailureToast(),
  });
}
