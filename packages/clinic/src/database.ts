export {
  type Database,
  DatabaseError,
  type FolderLock,
  lockFolder,
  openDatabase,
} from "@playpath/db/server";
