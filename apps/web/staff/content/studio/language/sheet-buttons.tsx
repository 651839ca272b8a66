import type { TranslationSheet } from "@playpath/clinic";
import { Button, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { sendFile } from "@/shared/api/send-file";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { draftApiPath } from "../../paths";
import { FilePicker } from "../../pictures/file-picker";
import { lineAt, useOpenDraft } from "../draft/open-draft";

/** The way out to a translator, and back. */
export function SheetButtons() {
  const t = useTranslations("studio.sheet");
  const common = useTranslations("common");
  const encodingName = useTranslations("roster.encodings");
  const toast = useToast();
  const { draft, autosave } = useOpenDraft();
  const path = draftApiPath(draft.id, "sheet");

  const write = (lines: TranslationSheet["lines"]) =>
    autosave.change((document) => {
      for (const line of lines) lineAt(document, line).text = line.text;
    });

  const download = useMutation({
    async mutationFn() {
      await autosave.flush();
      Object.assign(document.createElement("a"), { href: path, download: "" }).click();
    },
  });
  const upload = useMutation({
    async mutationFn(file: File) {
      const { lines, unknown, encoding } = await sendFile<TranslationSheet>(path, file);
      const { words } = autosave.state().document;
      const before = lines.map((line) => ({
        ...line,
        text: words[line.group]?.[line.stringKey]?.text ?? "",
      }));
      const count = lines.filter(({ text }, at) => text !== before[at]?.text).length;
      write(lines);
      const undo = { label: common("undo"), run: async () => write(before) };
      const taken = t("taken", { count, unknown });
      const message =
        encoding && !encoding.startsWith("utf")
          ? `${taken} ${t("readAs", { encoding: encodingName(encoding) })}`
          : taken;
      toast({ message, action: count > 0 ? undo : undefined });
    },
  });

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          icon={Download}
          isPending={download.isPending}
          onPress={() => download.mutate()}
        >
          {t("download")}
        </Button>
        <FilePicker
          accept=".csv,.xlsx,.tsv,.txt"
          onChoose={([file]) => file && upload.mutate(file)}
        >
          {(open) => (
            <Button size="small" icon={Upload} isPending={upload.isPending} onPress={open}>
              {t("upload")}
            </Button>
          )}
        </FilePicker>
      </div>
      <FailureNotice error={upload.error} />
    </>
  );
}
