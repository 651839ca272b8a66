export const groupPath = (roomId: string) => `/live/groups/${roomId}`;
