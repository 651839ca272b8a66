import { type ReactNode, useRef } from "react";

interface FilePickerProps {
  accept: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
  /** Draws the button that opens the browser's own chooser. */
  children: (open: () => void) => ReactNode;
}

export function FilePicker({ onChoose, children, ...input }: FilePickerProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => chooser.current?.click())}
      <input
        {...input}
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
