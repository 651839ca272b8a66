import type { RosterImport, RosterPreview } from "@playpath/clinic";
import type { RosterChoices } from "@playpath/clinic/inputs";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { sendFile } from "@/shared/api/files";

export interface Source {
  /** Null for pasted cells. */
  readonly name: string | null;
  readonly blob: Blob;
  readonly firstPreview: RosterPreview;
}

export interface Reading {
  readonly preview: RosterPreview;
  readonly choices: RosterChoices;
  readonly choose: (changes: RosterChoices) => void;
}

const query = (choices: RosterChoices) => ({ choices: JSON.stringify(choices) });

export const fetchPreview = (blob: Blob, choices: RosterChoices) =>
  sendFile<RosterPreview>("/api/roster/preview", blob, query(choices));

/** The last preview stays while the next loads or if it fails, so that a choice can be undone. */
export function useRoster({ blob, firstPreview }: Source) {
  const [choices, setChoices] = useState<RosterChoices>({});
  const [lastPreview, setLastPreview] = useState(firstPreview);
  const reading = useQuery({
    queryKey: ["roster", useId(), choices],
    queryFn: () => (Object.keys(choices).length > 0 ? fetchPreview(blob, choices) : firstPreview),
    staleTime: "static",
    gcTime: 0,
    retry: false,
  });
  if (reading.data && reading.data !== lastPreview) setLastPreview(reading.data);
  const importing = useMutation({
    mutationFn: () => sendFile<RosterImport>("/api/roster/import", blob, query(choices)),
  });

  function choose(changes: RosterChoices) {
    importing.reset();
    setChoices((before) => ({ ...before, ...changes }));
  }
  return { preview: lastPreview, choices, choose, reading, importing };
}
