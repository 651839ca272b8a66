export const contentFileUrl = (sha256: string) => `/api/content/${sha256}`;

/** Keeps the address well within what proxies accept. */
export const FILES_PER_REQUEST = 40;

export const contentFilesUrl = (sha256s: readonly string[]) =>
  `/api/content?files=${sha256s.join(",")}`;
