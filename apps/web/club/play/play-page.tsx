"use client";

import { useState } from "react";
import { ClubMatch } from "./club-match";
import { NoMatch } from "./no-match";
import { loadMatch } from "./saved-match";

export function PlayPage() {
  const [{ save, opening }, setOpened] = useState(() => ({ save: loadMatch(), opening: 0 }));
  const reopen = () => setOpened({ save: loadMatch(), opening: opening + 1 });
  if (save === null || typeof save === "string") return <NoMatch reason={save ?? "none"} />;
  return <ClubMatch key={opening} save={save} reopen={reopen} />;
}
