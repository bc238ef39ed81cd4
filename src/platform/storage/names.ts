/** Storage is shared by the whole origin, so the name says whose this is. */
export const DATABASE = 'spooky-math';
export const STORE = 'store';
