export const contentFileUrl = (sha256: string) => `/api/content/${sha256}`;
