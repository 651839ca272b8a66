// The command opens, backs up and restores the database through here.
export * from "@playpath/db/server";
