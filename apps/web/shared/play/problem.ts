export type ProblemKind =
  | "storage"
  | "unreachable"
  | "content"
  | "withdrawn"
  | "resting"
  | "expired"
  | "clock"
  | "revoked"
  | "forgotten"
  | "someone_else"
  | "unknown_link"
  | "throttled"
  | "not_saved"
  | "taken_over"
  | "unexpected";

/** Why play cannot go on. The learner sees the locale's words for `kind`, never the message. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly kind: ProblemKind,
    detail: string = kind,
  ) {
    super(detail);
  }
}

export function kindOf(error: unknown): ProblemKind {
  if (error instanceof Problem) return error.kind;
  // The network and pictures report their own failures, which leaves IndexedDB.
  return error instanceof DOMException ? "storage" : "unexpected";
}
