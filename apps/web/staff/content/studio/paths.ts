export const CONTENT_PATH = "/content";

export const draftPath = (draftId: string) => `${CONTENT_PATH}/drafts/${draftId}`;

export const draftApiPath = (draftId: string, part: "pictures" | "recordings" | "sheet") =>
  `/api/drafts/${draftId}/${part}`;

/** Also serves the released files that a draft has kept. */
export const draftFileUrl = (draftId: string, sha256: string) =>
  `/api/drafts/${draftId}/files/${sha256}`;
