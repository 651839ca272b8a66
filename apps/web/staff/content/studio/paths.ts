export const CONTENT_PATH = "/content";

export const draftPath = (draftId: string) => `${CONTENT_PATH}/drafts/${draftId}`;

export const draftApiPath = (draftId: string, part: "pictures" | "recordings" | "sheet") =>
  `/api/drafts/${draftId}/${part}`;
