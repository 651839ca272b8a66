import { useSearchParams } from "next/navigation";
import { createContext, useState } from "react";

/** An empty string sets no limit. */
export interface Scope {
  from: string;
  to: string;
  assignmentId: string;
}

export const EVERYTHING: Scope = { from: "", to: "", assignmentId: "" };

/** The scope of the evidence on the page. */
export const AskedScope = createContext(EVERYTHING);

export const limitsIn = (scope: Scope): Partial<Scope> =>
  Object.fromEntries(Object.entries(scope).filter(([, value]) => value));

/** Kept in the address too, so that it survives a visit to a play session and can be passed on. */
export function useScope() {
  const params = useSearchParams();
  const [scope, setScope] = useState<Scope>(() => ({
    from: params.get("from") ?? "",
    to: params.get("to") ?? "",
    assignmentId: params.get("assignmentId") ?? "",
  }));
  function change(to: Partial<Scope>): void {
    const next = { ...scope, ...to };
    const query = new URLSearchParams(limitsIn(next)).toString();
    setScope(next);
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  }
  return [scope, change] as const;
}
