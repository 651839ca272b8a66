"use client";

import { FileUp } from "lucide-react";
import { DropZone } from "react-aria-components/DropZone";
import { FileTrigger } from "react-aria-components/FileTrigger";
import { InputContext } from "react-aria-components/Input";
import { Button } from "./button";

interface FileDropProps {
  /** Invites a drop, and names the zone. */
  label: string;
  hint: string;
  chooseLabel: string;
  /** What the browser's chooser offers. Anything can be dropped. */
  accept: readonly string[];
  isPending?: boolean;
  onFile: (file: File) => void;
}

export function FileDrop({
  label,
  hint,
  chooseLabel,
  accept,
  isPending = false,
  onFile,
}: FileDropProps) {
  return (
    <DropZone
      aria-label={label}
      isDisabled={isPending}
      onDrop={async ({ items }) => {
        const item = items.find((one) => one.kind === "file");
        if (item) onFile(await item.getFile());
      }}
      className="data-focus-visible:focus-ring flex flex-col items-center justify-center gap-1 rounded-base border-2 border-line-strong/50 border-dashed bg-paper px-4 py-6 text-center transition-colors data-drop-target:border-primary data-drop-target:bg-primary-soft"
    >
      <FileUp size={28} strokeWidth={1.75} className="mb-1 text-primary" />
      <p className="font-semibold">{label}</p>
      <p className="mb-3 text-muted text-sm">{hint}</p>
      {/* The trigger hears a press even on a pending button, so its hidden input is disabled too. */}
      <InputContext value={{ disabled: isPending }}>
        <FileTrigger
          acceptedFileTypes={accept}
          onSelect={(files) => files?.[0] && onFile(files[0])}
        >
          <Button variant="primary" isPending={isPending}>
            {chooseLabel}
          </Button>
        </FileTrigger>
      </InputContext>
    </DropZone>
  );
}
