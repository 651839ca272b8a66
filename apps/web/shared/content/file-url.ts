export const contentFileUrl = (sha256: string) => `/api/content/${sha256}`;

/** Keeps the address well within what proxies accept. */
export const FILES_PER_REQUEST = 40;

export const contentFilesUrl = (sha256s: readonly string[]) =>
  `/api/content?files=${sha256s.join(",")}`;

/** Also serves the released files that a draft has kept. */
export const draftFileUrl = (draftId: string, sha256: string) =>
  `/api/drafts/${draftId}/files/${sha256}`;
