export interface ArchiveLimits {
  /** Unpacked, in all. */
  readonly bytes: number;
  readonly entries: number;
}

/** Of a content pack or an AAC board. */
export const ARCHIVE_LIMITS: ArchiveLimits = { bytes: 200e6, entries: 5000 };
